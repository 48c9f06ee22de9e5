"""Compile the engine's kernels to WebAssembly: `python -m site_build.kernels OUT.so`.

Numba turns each into LLVM's instructions, as it would for this computer. LLVM then optimises them for
WebAssembly with SIMD. This needs a process of its own, since Numba reads its settings once.
"""

import os
import re
import subprocess
import sys
import tempfile
import warnings
from collections.abc import Callable
from pathlib import Path
from typing import Any

HERE = Path(__file__).parent
TRIPLE = "wasm32-unknown-emscripten"
FEATURES = "+simd128,+bulk-memory,+nontrapping-fptoint,+sign-ext,+mutable-globals"
# Numba's own passes would fit the code to this computer's vectors and 64-bit pointers.
NUMBA_SETTINGS = {
    "NUMBA_OPT": "0",
    "NUMBA_CPU_NAME": "generic",
    "NUMBA_CPU_FEATURES": "",
    "NUMBA_BOUNDSCHECK": "0",
}


def _use_the_engine() -> None:
    """Call every kernel that the application calls."""
    from aceydeucey import Position, Side, engine
    from aceydeucey.engine.player import warm_up_search
    from aceydeucey.rules import EUROPEAN

    warm_up_search(EUROPEAN)
    # Unoptimised code is slow, and this preset's table is the quickest to build.
    engine.expected_turns(Position.parse("1,14@off:3,14@off:w:roll:rules=backgammon"), Side.WHITE)


def _compiled_kernels() -> dict[str, Any]:
    """Numba's result for each kernel that the engine's Python imports, with the types that it is given."""
    import numba

    import aceydeucey.engine.player  # noqa: F401

    results: dict[str, set[Any]] = {}

    def watched(kernel: Any) -> Callable[..., Any]:
        def call(*arguments: Any) -> Any:
            value = kernel(*arguments)
            results[kernel.__name__].add((kernel, tuple(map(numba.typeof, arguments))))
            return value

        results[kernel.__name__] = set()
        return call

    for module in [it for name, it in sys.modules.items() if name.rpartition(".")[0] == "aceydeucey.engine"]:
        for name, value in list(vars(module).items()):
            if numba.extending.is_jitted(value):
                setattr(module, name, watched(value))
    with warnings.catch_warnings(action="ignore", category=numba.NumbaWarning):  # that it cannot cache them
        _use_the_engine()
    if odd := [name for name, found in results.items() if len(found) != 1]:
        sys.exit(f"_use_the_engine must call each kernel, and with one set of types: {', '.join(odd)}")
    return {name: kernel.overloads[types] for name, ((kernel, types),) in sorted(results.items())}


def _with_simd(code: str) -> str:
    """Call the functions of simd.ll in place of the instructions that they stand for."""
    code = re.sub(r"bitcast (<64 x i1> \S+) to i64", r"call i64 @bits_of(\1)", code)
    code = code.replace("call i64 @llvm.bitreverse.i64(", "call i64 @reversed(")
    return f"{code}\ndeclare i64 @bits_of(<64 x i1>)\ndeclare i64 @reversed(i64)\n"


def _object_code(kernels: dict[str, Any]) -> bytes:
    import llvmlite.binding as llvm

    from site_build.extension import symbol

    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    machine = llvm.Target.from_triple(TRIPLE).create_target_machine(features=FEATURES, opt=3, reloc="pic")
    module = llvm.parse_assembly((HERE / "simd.ll").read_text())
    module.triple, module.data_layout = TRIPLE, str(machine.target_data)
    for result in kernels.values():
        part = llvm.parse_assembly(_with_simd(result.library.get_llvm_str()))
        part.triple, part.data_layout = module.triple, module.data_layout
        for value in [*part.functions, *part.global_variables]:
            if not value.is_declaration and value.linkage == llvm.Linkage.external:
                value.linkage = "weak_odr"  # a kernel that another calls is in both parts
        module.link_in(part)
    for value in [*module.functions, *module.global_variables]:
        if not value.is_declaration:
            value.linkage = "internal"
    for name, result in kernels.items():
        entry = module.get_function(result.fndesc.llvm_func_name)
        entry.name, entry.linkage, entry.visibility = symbol(name), "external", "hidden"
    tuning = llvm.create_pipeline_tuning_options(speed_level=3)
    builder = llvm.create_pass_builder(machine, tuning)
    builder.getModulePassManager().run(module, builder)
    if any("numba.dynamic.globals" in value.name for value in module.global_variables):
        sys.exit("a kernel holds an address in this process, as it does for a large constant array")
    return bytes(machine.emit_object(module))


def _zig(*arguments: str | Path) -> None:
    subprocess.run([sys.executable, "-m", "ziglang", *arguments], check=True)


def main(out: Path) -> None:
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(NUMBA_SETTINGS, ACEYDEUCEY_CACHE=folder, ZIG_GLOBAL_CACHE_DIR=folder)
        from site_build.extension import extension_source

        kernels = _compiled_kernels()
        code, source, calls = (Path(folder, name) for name in ("kernels.o", "calls.c", "calls.o"))
        code.write_bytes(_object_code(kernels))
        source.write_text(extension_source({name: result.signature for name, result in kernels.items()}))
        options = "--target=wasm32-unknown-emscripten", "-ffreestanding", "-fPIC", "-O2", "-mbulk-memory"
        _zig("clang", *options, "-I", HERE, "-c", source, "-o", calls)
        shared = "-shared", "--experimental-pic", "--unresolved-symbols=import-dynamic"
        _zig("wasm-ld", *shared, "--fatal-warnings", "--strip-all", "-o", out, calls, code)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
