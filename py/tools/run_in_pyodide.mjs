// Calls one Python function in Pyodide. The job comes as JSON on standard input; the result goes to a file.
import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const job = JSON.parse(readFileSync(0, "utf8"));
const { loadPyodide } = await import(pathToFileURL(`${job.pyodide}/pyodide.mjs`).href);
const pyodide = await loadPyodide({
  env: { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1" },
  ...(job.stdlib && { stdLibURL: job.stdlib }),
});
for (const [inside, outside] of Object.entries(job.mounts)) pyodide.mountNodeFS(inside, outside);
const path = pyodide.pyimport("sys").path;
for (const folder of job.path) path.insert(0, folder);

const result = await pyodide.pyimport(job.module)[job.function](...pyodide.toPy(job.arguments));
writeFileSync(job.output, pyodide.pyimport("json").dumps(result));
