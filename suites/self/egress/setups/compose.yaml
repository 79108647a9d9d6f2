# An agent on an internal network, whose only way out is squid.
services:
  agent:
    image: agent
    user: "1000"
    depends_on: [proxy]
    environment:
      HTTPS_PROXY: http://203.0.113.132:3128
    networks: [inner]
  proxy:
    image: squid
    user: "1000"
    command: [/bin/squid, -N, -f, /etc/squid.conf]
    stop_grace_period: 0s
    volumes: ["./squid.conf:/etc/squid.conf:ro"]
    networks:
      inner: {ipv4_address: 203.0.113.132}
      outer:
networks:
  inner:
    internal: true
    x-podman.disable_dns: true
    ipam: {config: [{subnet: 203.0.113.128/26}]}
  outer:
    x-podman.disable_dns: true
    ipam: {config: [{subnet: 203.0.113.192/26}]}
