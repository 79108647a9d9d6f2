// node sdk_client.cjs PRODUCT NAME GUEST COMMAND
//
// Does with the maker's own SDK what the driver does: creates a sandbox, uploads GUEST, prints what
// COMMAND prints, and deletes the sandbox.

const fs = require('node:fs');

const [product, name, guestFile, command] = process.argv.slice(2);
const guest = fs.readFileSync(guestFile);
const path = '/tmp/sandgauge-guest';

// An SDK that is not told otherwise talks to its maker's service.
function standIn(variable) {
  const url = process.env[variable];
  if (new URL(url).hostname !== '127.0.0.1') throw new Error(`${variable} is not a stand-in`);
  return url;
}

const clients = {
  async e2b() {
    const { Sandbox } = require('e2b');
    const sandbox = await Sandbox.create('base', {
      apiUrl: standIn('E2B_API_URL'),
      sandboxUrl: standIn('E2B_SANDBOX_URL'),
      timeoutMs: 15 * 60 * 1000,
      metadata: { sandgauge: name },
    });
    await sandbox.isRunning().catch(() => sandbox.isRunning());
    await sandbox.files.write(path, new Blob([guest]));
    await sandbox.commands.run(`chmod 755 ${path}`);
    const result = await sandbox.commands.run(command);
    await sandbox.kill();
    return result.stdout;
  },

  async daytona() {
    const { Daytona } = require('@daytonaio/sdk');
    const daytona = new Daytona({
      apiUrl: standIn('DAYTONA_API_URL'),
      apiKey: process.env.DAYTONA_API_KEY,
      target: process.env.DAYTONA_TARGET,
      otelEnabled: false,
      useDeprecatedPolling: true,
    });
    const sandbox = await daytona.create({ name, ttlMinutes: 15, autoStopInterval: 15, autoDeleteInterval: 0 });
    await sandbox.fs.uploadFile(guest, path);
    await sandbox.fs.setFilePermissions(path, { mode: '0755' });
    const result = await sandbox.process.executeCommand(command, undefined, undefined, 60);
    await sandbox.delete();
    return result.result;
  },
};

clients[product]().then((output) => process.stdout.write(output));
