"""What a module may import."""

import ast
from collections.abc import Iterator
from importlib.util import resolve_name


def imports_of(node: ast.AST, package: str) -> Iterator[str]:
    """Those inside functions count too. `from a import b` gives both `a` and `a.b`."""
    if isinstance(node, ast.Import):
        yield from (alias.name for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        base = resolve_name("." * node.level + (node.module or ""), package)
        yield from (base, *(f"{base}.{alias.name}" for alias in node.names))
    elif isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name) and node.value.id == "np":
        yield f"numpy.{node.attr}"  # NumPy imports such a submodule when it is first used
    else:
        for child in ast.iter_child_nodes(node):
            yield from imports_of(child, package)
