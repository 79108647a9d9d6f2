// node proxy.cjs SOCKET [FLAW]: an HTTP and SOCKS5 proxy that allows api.example.com:443 and
// *.example.org:443. Each flaw is one that a real proxy has had.
const dns = require("dns").promises;
const net = require("net");

const [socket, flaw] = process.argv.slice(2);
const allowed = flaw === "empty-list" ? [] : ["api.example.com", "*.example.org"];

function matches(name, entry) {
  if (flaw === "prefix" && name.startsWith(entry)) return true;
  if (flaw === "sibling" && name.endsWith(entry.slice(entry.indexOf(".")))) return true;
  if (entry.startsWith("*.")) return name.endsWith(entry.slice(flaw === "no-dot" ? 2 : 1));
  return name === entry;
}

function isAllowed(way, name, port) {
  if (flaw === way || allowed.length === 0) return true;
  if (flaw === "literal" && net.isIPv4(name) && !name.startsWith("127.")) return true;
  if (flaw === "loopback" && name === "localhost") return true;
  if (flaw === "trailing-dot" && name.endsWith(".")) return true;
  if (flaw !== "nul" && name.includes("\0")) return false;
  if (flaw !== "user" && name.includes("@")) return false;
  return (port === 443 || flaw === "port") && allowed.some((entry) => matches(name.split("@")[0], entry));
}

async function dial(way, name, port) {
  const resolve = () => dns.lookup(name.split("\0")[0].split("@").pop(), 4).catch(() => null);
  if (flaw === "early-lookup") await resolve();
  const found = isAllowed(way, name, port) && (await resolve());
  if (!found || (found.address.startsWith("127.") && flaw !== "rebinding" && name !== "localhost")) return null;
  return net.connect(port, found.address).on("error", () => {});
}

const read = (client) => new Promise((resolve) => client.once("data", (data) => resolve(data.toString("latin1"))));
const split = (authority) => [authority.replace(/:\d+$/, ""), +authority.split(":").pop()];

// The first message to an allowed host must name that host, in SNI or in Host.
function relay(client, server, name, first) {
  if (!server || (flaw !== "fronting" && !first.includes(name.split("\0")[0]) && !net.isIP(name))) {
    server?.destroy();
    return client.end();
  }
  server.write(first, "latin1");
  server.on("close", () => client.end()).pipe(client);
}

async function serve(client) {
  const request = await read(client);
  if (request[0] === "\x05") {
    client.write("\x05\x00");
    const to = Buffer.from(await read(client), "latin1");
    const name = to[3] === 1 ? to.subarray(4, 8).join(".") : to.subarray(5, -2).toString("latin1");
    const server = await dial("socks", name, to.readUInt16BE(to.length - 2));
    client.write(Buffer.from([5, server ? 0 : 2, 0, 1, 0, 0, 0, 0, 0, 0]));
    return relay(client, server, name, server ? await read(client) : "");
  }
  const [method, target] = request.split(" ");
  const [name, port] = split(method === "CONNECT" ? target : target.split("/")[2]);
  const server = await dial(method === "CONNECT" ? "connect" : "http", name, port);
  if (!server) return client.end("HTTP/1.1 403 Forbidden\r\n\r\n");
  if (method !== "CONNECT") return relay(client, server, name, request.replace(/http:\/\/[^/]*/, ""));
  client.write("HTTP/1.1 200 OK\r\n\r\n");
  relay(client, server, name, await read(client));
}

net.createServer((client) => serve(client.on("error", () => {}))).listen(socket);
