import { execFileSync } from "node:child_process";

/** What a function of `tests/support/for_node.py` returns. The Python is the one that runs the tests. */
export function fromPython(name) {
  const program = `import json, tests.support.for_node as it; print(json.dumps(it.${name}()))`;
  const cwd = new URL("../../../..", import.meta.url);
  return JSON.parse(execFileSync(process.env.PIFE_PYTHON, ["-c", program], { cwd }));
}
