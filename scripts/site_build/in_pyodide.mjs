// Runs a Python script in Pyodide: `node in_pyodide.mjs ROOT SCRIPT`. The script finds the folder ROOT as /root.
import { loadPyodide } from "pyodide";

const [root, script] = process.argv.slice(2);
// Bytecode is a tenth smaller without the column of each instruction.
const pyodide = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });
pyodide.mountNodeFS("/root", root);
try {
  pyodide.pyimport("runpy").run_path.callKwargs(`/root/${script}`, { run_name: "__main__" });
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
