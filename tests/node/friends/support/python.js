import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { Refusal } from "../../../../site/js/protocol/refusal.js";

const ROOT = fileURLToPath(new URL("../../../..", import.meta.url));
const PYTHON = process.platform === "win32" ? ".venv/Scripts/python.exe" : ".venv/bin/python";
// Every fresh shuffle comes from a seeded generator, so that a failure can be had again.
const SERVER = `
import collections, os, random, sys
chance = random.Random(1)
os.urandom = chance.randbytes
from pife_core.api import handle
from pife_core.device.device import Device
devices = collections.defaultdict(Device)
for line in sys.stdin:
    browser, request = line.rstrip().split("\\t", 1)
    if browser == "seed":
        chance.seed(request)
        devices.clear()
    elif request == "restart":
        devices.pop(browser, None)
    else:
        print(handle(request, devices[browser]), flush=True)
`;

/** The real wheel, with a device for each browser, behind the same requests as in the worker. */
export class Python {
  #child = spawn(ROOT + PYTHON, ["-X", "utf8", "-c", SERVER], {
    cwd: ROOT,
    stdio: ["pipe", "pipe", "inherit"],
  });
  #replies = createInterface(this.#child.stdout)[Symbol.asyncIterator]();

  /** Forgets every device. */
  reset(seed) {
    this.#child.stdin.write(`seed\t${seed}\n`);
  }

  restart(browser) {
    this.#child.stdin.write(`${browser}\trestart\n`);
  }

  async ask(browser, op, args) {
    this.#child.stdin.write(`${browser}\t${JSON.stringify({ id: 1, op, args })}\n`);
    const { answer, error } = JSON.parse((await this.#replies.next()).value);
    if (error) throw Object.assign(new Refusal(error.code, error.values), { message: error.message });
    return answer;
  }

  stop() {
    this.#child.stdin.end();
  }
}
