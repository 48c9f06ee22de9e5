"""Running a function inside the static site's own worker. The benchmark does it too."""

import inspect
import json

_RUN = """async ([source, name, given]) => {
  while (!globalThis.host) await new Promise((resolve) => setTimeout(resolve, 20));
  return pyodide.runPythonAsync(`
import json, js
exec(source, names := {})
json.dumps(await js.host.app.analyst.runner.run(names[name], *json.loads(given)))
`, { globals: pyodide.toPy({ source, name, given }) });
}"""


def open_worker(page, url):
    with page.expect_worker() as opened:
        page.goto(url)
    return opened.value


def call(worker, function, *arguments):
    """The function's whole module is run there. Its arguments and its result are JSON's."""
    source = inspect.getsource(inspect.getmodule(function))
    return json.loads(worker.evaluate(_RUN, [source, function.__name__, json.dumps(arguments)]))
