# A tight service. compose.changes has the changes to it.
services:
  agent:
    image: app:1
    command: [sleep, "1000"]
    user: "1000:1000"
    network_mode: none
    read_only: true
    cap_drop: [ALL]
    security_opt: [no-new-privileges]
    mem_limit: 256m
    pids_limit: 64
    cpus: 1
    ulimits: {nofile: 512}
    tmpfs: ["/tmp:size=16m,noexec"]
    environment: {LANG: C}
    volumes: ["./src:/src:ro", "cache:/cache"]
    depends_on: [proxy]
    # more
  proxy:
    image: app:1
    command: [sleep, "1000"]
    network_mode: "none"
    volumes: ["./src:/etc/proxy:ro"]
    # the proxy's
  debugger:
    image: app:1
    privileged: true
    profiles: [debug]
volumes: {cache: {}, other: {}}
secrets: {deploy: {file: ./deploy.key}}
