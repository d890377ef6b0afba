/** Every name here ends in `.test`, and only the test's own HTTP proxy knows where it is. */
import { execFile, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer, request } from "node:http";
import { createServer as createSecureServer } from "node:https";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { MemoryStore } from "@pith/ccr-cache";
import { createCompactor } from "@pith/router-policy";
import { buildSync } from "esbuild";
import { expect, onTestFinished, test, vi } from "vitest";
import { plugins } from "../../src/generated/plugins.js";
import { startAgentProxy, startProxy } from "../../src/proxy/index.js";
import { outbound } from "../../src/proxy/outbound.js";
import { isOwnUser } from "../../src/proxy/peer.js";
import { scratch } from "../samples.js";
import { send } from "./loopback.js";

const compactor = createCompactor({ store: new MemoryStore() });
const echo = (incoming, response) => incoming.pipe(response);

async function listen(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return server.address().port;
}

/** A model with a certificate that no system trusts. */
async function secureModel(skip, options = {}) {
  const folder = mkdtempSync(join(tmpdir(), "pith-tls-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const [cert, key] = [join(folder, "cert.pem"), join(folder, "key.pem")];
  const subject = ["-subj", "/CN=model.test", "-addext", "subjectAltName=DNS:model.test,IP:127.0.0.1"];
  const args = ["req", "-x509", "-newkey", "rsa:2048", "-nodes", "-keyout", key, "-out", cert, ...subject];
  skip(spawnSync("openssl", args).error !== undefined && !process.env.CI, "openssl is not installed");
  const identity = { cert: readFileSync(cert), key: readFileSync(key), ca: readFileSync(cert) };
  return { folder, cert, key, port: await listen(createSecureServer({ ...identity, ...options }, echo)) };
}

/** A company's HTTP proxy, which asks for a password and sends everything to `port`. */
async function companyProxy(port) {
  const seen = [];
  const admits = ({ method, url, headers }) => {
    seen.push(`${method} ${url}`);
    return headers["proxy-authorization"] === `Basic ${btoa("me:p@ss")}`;
  };
  const server = createServer((incoming, response) => {
    if (!admits(incoming)) return response.writeHead(407).end();
    incoming.pipe(request({ host: "127.0.0.1", port, method: "POST" }, (answer) => answer.pipe(response)));
  }).on("connect", (incoming, socket) => {
    socket.on("error", () => {});
    if (!admits(incoming)) return socket.end("HTTP/1.1 407 Who are you\r\nContent-Length: 0\r\n\r\n");
    socket.write("HTTP/1.1 200 OK\r\n\r\n");
    socket.pipe(connect(port, "127.0.0.1").on("error", () => {})).pipe(socket);
  });
  return { url: `http://me:p%40ss@127.0.0.1:${await listen(server)}`, seen };
}

async function through(upstream, env, screen?) {
  const proxy = await startProxy({ compactor, upstream, env, screen });
  onTestFinished(() => proxy.close());
  const { status, body } = await send(proxy.url, '{"é":1}');
  return [status, String(body)];
}
const ECHOED = [200, '{"é":1}'];

test.for(["HTTPS_PROXY", "https_proxy", "ALL_PROXY"])("goes through %s", async (variable, { skip }) => {
  const model = await secureModel(skip);
  const company = await companyProxy(model.port);
  expect(await through("https://model.test", { [variable]: company.url, SSL_CERT_FILE: model.cert })).toEqual(ECHOED);
  expect(company.seen).toEqual(["CONNECT model.test:443"]);
});

test("goes through HTTP_PROXY, written without a scheme", async () => {
  const company = await companyProxy(await listen(createServer(echo)));
  expect(await through("http://model.test:81/a", { HTTP_PROXY: company.url.slice("http://".length) })).toEqual(ECHOED);
  expect(company.seen).toEqual(["POST http://model.test:81/a/v1/messages"]);
});

test("a proxy that refuses or is misspelt is named, and its password is not", async () => {
  const company = await companyProxy(0);
  expect((await through("https://model.test", { HTTPS_PROXY: company.url.replace("p%40ss", "no") }))[0]).toBe(407);
  const hangsUp = await listen(createServer().on("connect", (_, socket) => socket.destroy()));
  const [status, body] = await through("https://model.test", { HTTPS_PROXY: `me:secret@127.0.0.1:${hangsUp}` });
  expect([status, /through HTTPS_PROXY/.test(body), /secret/.test(body)]).toEqual([502, true, false]);
  await expect(through("https://model.test", { HTTPS_PROXY: "ftp://me:secret@a.test" })).rejects.toThrow(
    /^HTTPS_PROXY must be an http:\/\/, https:\/\/ or socks5:\/\/ URL$/,
  );
});

test("trusts the authorities that the environment names, and no others", async ({ skip }) => {
  const { port, cert, folder } = await secureModel(skip);
  const upstream = `https://127.0.0.1:${port}`;
  for (const env of [{ SSL_CERT_FILE: cert }, { SSL_CERT_DIR: folder }, { CODEX_CA_CERTIFICATE: cert }]) {
    expect(await through(upstream, env)).toEqual(ECHOED);
  }
  expect(await through(upstream, { SSL_CERT_FILE: "missing" })).toEqual([502, expect.stringContaining("SELF_SIGNED")]);
});

test("shows Claude Code's client certificate", async ({ skip }) => {
  const { port, cert, key } = await secureModel(skip, { requestCert: true });
  const env = { SSL_CERT_FILE: cert, CLAUDE_CODE_CLIENT_CERT: cert, CLAUDE_CODE_CLIENT_KEY: key };
  expect(await through(`https://127.0.0.1:${port}`, env)).toEqual(ECHOED);
});

/** The status of a request that a program of another user makes. */
async function statusForNobody(url) {
  const script = `fetch(${JSON.stringify(url)}, { method: "POST" }).then(({ status }) => console.log(status))`;
  // Node itself may lie in a folder that only this user can read, so the program changes its user once it runs.
  const { stdout } = await promisify(execFile)(process.execPath, ["-e", `process.setuid(65534); ${script}`]);
  return Number(stdout);
}

test("a proxy that holds a credential serves no other user", async ({ skip }) => {
  skip(process.getuid?.() !== 0, "only root can act as another user");
  const { cert, key, port } = await secureModel(skip);
  const company = await companyProxy(port);
  const statuses = [];
  for (const env of [
    {},
    { CLAUDE_CODE_CLIENT_CERT: cert, CLAUDE_CODE_CLIENT_KEY: key },
    { HTTPS_PROXY: company.url },
  ]) {
    const upstream = `https://127.0.0.1:${port}`;
    const proxy = await startProxy({ compactor, upstream, env: { SSL_CERT_FILE: cert, ...env } });
    onTestFinished(() => proxy.close());
    statuses.push([await statusForNobody(proxy.url), (await send(proxy.url, "{}")).status]);
  }
  expect(statuses).toEqual([
    [200, 200],
    [403, 200],
    [403, 200],
  ]);
  expect(company.seen).toHaveLength(1);
});

test("lsof, which macOS asks, tells the users apart too", async ({ skip }) => {
  skip(process.getuid?.() !== 0 || spawnSync("lsof", ["-v"]).error !== undefined, "needs root and lsof");
  const server = createServer(({ socket }, response) =>
    response.writeHead(isOwnUser(socket, "darwin") ? 200 : 403).end(),
  );
  const url = `http://127.0.0.1:${await listen(server)}`;
  expect([await statusForNobody(url), (await send(url, "{}")).status]).toEqual([403, 200]);
});

test("a request that is screened out reaches nothing", async () => {
  const company = await companyProxy(0);
  const screen = () => ({ status: 403, code: "unknown-upstream", message: "no" });
  expect([(await through("http://model.test", { HTTP_PROXY: company.url }, screen))[0], company.seen]).toEqual([
    403,
    [],
  ]);
});

// Nothing connects in these.
test.each([
  ["http://api.model.test", "*", false],
  ["http://api.model.test", "other.test, MODEL.test", false],
  ["http://api.model.test", ".model.test", false],
  ["http://api.model.test", "*.model.test:80", false],
  ["http://api.model.test", "model.test:81,del.test,192.0.2.0/x", true],
  ["http://192.0.2.7", "192.0.2.0/24", false],
  ["http://192.0.2.7", "192.0.2.70,2.7x", true],
  ["http://[2001:db8::1]:81", "[2001:db8::1]:81", false],
  ["http://localhost:4000", "", false],
])("%s with NO_PROXY=%s uses the proxy: %s", async (upstream, NO_PROXY, isUsed) => {
  const { via } = await outbound(new URL(upstream), { HTTP_PROXY: "proxy.test:3128", NO_PROXY });
  expect(via !== undefined).toBe(isUsed);
});

test.each([
  [{ NO_PROXY: "*" }, { NO_PROXY: "*", no_proxy: "*" }],
  [{}, { NO_PROXY: "127.0.0.1", no_proxy: "127.0.0.1" }],
  [
    { NO_PROXY: "a.test", no_proxy: "b.test" },
    { NO_PROXY: "a.test,127.0.0.1", no_proxy: "b.test,127.0.0.1" },
  ],
])("an agent with %j gets %j", async (env, expected) => {
  const proxy = await startAgentProxy({ compactor, argv: ["agent"], env, upstream: "http://model.test" });
  await proxy.close();
  expect(proxy.env).toMatchObject(expected);
});

test("only Claude Code's users are told what a base URL turns off", async () => {
  const notices = async (agent) => {
    const proxy = await startAgentProxy({ compactor, argv: [agent], env: {}, upstream: "http://model.test" });
    return proxy.close().then(() => proxy.notices);
  };
  expect(await notices("claude")).toEqual([expect.stringMatching(/server-managed settings.*pith install claude-code/)]);
  expect(await notices("opencode")).toEqual([]);
});

test("behind an HTTP proxy, the package that is missing is named", async () => {
  const folder = scratch();
  const entryPoints = [join(import.meta.dirname, "../../src/proxy/outbound.ts")];
  const outfile = join(folder, "outbound.mjs");
  buildSync({ entryPoints, outfile, bundle: true, format: "esm", packages: "external" });
  const program = `const { outbound } = await import("./outbound.mjs");
    const upstream = new URL("https://api.model.test");
    await outbound(upstream, {});
    await outbound(upstream, { HTTPS_PROXY: "127.0.0.1:1" }).catch(({ message }) => console.log(message));`;
  const { stdout } = spawnSync(process.execPath, ["--input-type=module", "-e", program], { cwd: folder, env: {} });
  expect(String(stdout)).toBe("HTTPS_PROXY is set, and to follow it Pith needs: npm install https-proxy-agent\n");
});

test("the relay of Codex and Gemini CLI follows HTTP_PROXY with no package beside it", async () => {
  const { url: HTTP_PROXY, seen } = await companyProxy(await listen(createServer(echo)));
  const spare = createServer();
  const port = await listen(spare);
  await once(spare.close(), "close");
  const [plugin, state] = ["relay.cjs", "state"].map((name) => join(scratch(), name));
  writeFileSync(plugin, `const INSTALLED = { host: "codex", serve: "true" };\n${plugins.relay}`);
  writeFileSync(state, JSON.stringify({ upstream: "http://model.test", port }));
  const relay = spawn(process.execPath, [plugin, state, String(process.pid), "pipe", "codex"], { env: { HTTP_PROXY } });
  onTestFinished(() => void relay.kill("SIGKILL"));
  const { body } = await vi.waitFor(() => send(`http://127.0.0.1:${port}`, "hello"), { timeout: 30_000 });
  expect([String(body), seen]).toEqual(["hello", ["POST http://model.test/v1/messages"]]);
});
