"""The C that lets Python call a kernel: it checks the arguments, and passes them on as Numba does."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numba import types
from numba.np.numpy_support import as_dtype

# For each of Numba's types: C's type, and its code in Python's functions for arguments and results.
_NUMBERS = {types.int64: ("int64_t", "L"), types.float64: ("double", "d")}
_RESULTS = {
    types.none: ("void *", '""'),
    types.boolean: ("char", '"N", PyBool_FromLong(result)'),
    types.int64: ("int64_t", '"L", result'),
    types.float64: ("double", '"d", result'),
}


@dataclass
class _Call:
    format: str = ""
    variables: list[str] = field(default_factory=list)
    targets: list[str] = field(default_factory=list)
    passed: list[tuple[str, str]] = field(default_factory=list)  # a type and an expression

    def add(self, kind: Any) -> None:
        name = f"a{len(self.variables)}"
        if isinstance(kind, types.BaseTuple):
            self.format += "("
            for part in kind.types:
                self.add(part)
            self.format += ")"
        elif isinstance(kind, types.Record):
            self._read_array(name, as_dtype(kind), 0)
            self.passed.append(("void *", f"{name}.data"))
        elif isinstance(kind, types.Array):
            self._read_array(name, as_dtype(kind.dtype), kind.ndim)
            self.passed += [("void *", "0"), ("void *", "0"), ("int64_t", f"{name}.size")]
            self.passed += [("int64_t", f"{name}.itemsize"), ("void *", f"{name}.data")]
            self.passed += [
                ("int64_t", f"{name}.{part}[{axis}]")
                for part in ("shape", "strides")
                for axis in range(kind.ndim)
            ]
        else:
            c_type, code = _NUMBERS[kind]
            self.format += code
            self.variables.append(f"{c_type} {name};")
            self.targets.append(f"&{name}")
            self.passed.append((c_type, name))

    def _read_array(self, name: str, dtype: np.dtype[Any], ndim: int) -> None:
        kind = {"V": "STRUCT", "f": "FLOAT"}.get(dtype.kind, "WHOLE")
        self.format += "O&"
        self.variables.append(f"Array {name} = {{{kind}, {dtype.itemsize}, {ndim}}};")
        self.targets += ["read_array", f"&{name}"]


def symbol(kernel: str) -> str:
    return f"kernel_{kernel}"


def _function(name: str, signature: Any) -> str:
    call = _Call()
    for kind in signature.args:
        call.add(kind)
    (result, built), (c_types, values) = _RESULTS[signature.return_type], zip(*call.passed, strict=True)
    return f"""
int {symbol(name)}({result} *, void **, {", ".join(c_types)});
static Object *call_{name}(Object *module, Object *arguments) {{
  {" ".join(call.variables)} {result} result; void *error;
  if (!PyArg_ParseTuple(arguments, "{call.format}:{name}", {", ".join(call.targets)})) return 0;
  int status = {symbol(name)}(&result, &error, {", ".join(values)});
  if (status && status != RETURNED_NONE) return PyErr_Format(PyExc_RuntimeError, "{name} failed");
  return Py_BuildValue({built});
}}
"""


def extension_source(signatures: Mapping[str, Any]) -> str:
    functions = "".join(_function(name, signature) for name, signature in signatures.items())
    methods = "".join(f'{{"{name}", call_{name}, METH_VARARGS}}, ' for name in signatures)
    return f"""#include "extension.h"
{functions}
static Method methods[] = {{{methods}{{0}}}};
static Module module = {{.references = 1, .name = "_compiled", .size = -1, .methods = methods}};
__attribute__((visibility("default"))) Object *PyInit__compiled(void) {{
  return PyModule_Create2(&module, PYTHON_ABI);
}}
"""
