"""Builds syntax trees from our own patterns. An author's text only ever becomes a constant."""

import ast
from functools import cache
from typing import Any

from footlights.export.swf.avm1.lowering import lowered

Block = list[ast.stmt]


def tree(value: Any) -> ast.expr:
    """A tree as it is, or one for plain data, which may hold trees."""
    if isinstance(value, ast.expr):
        return value
    if isinstance(value, (list, tuple)):
        return ast.List([tree(item) for item in value], ast.Load())
    if isinstance(value, dict):
        return ast.Dict([tree(key) for key in value], [tree(item) for item in value.values()])
    return ast.Constant(value)


@cache
def _parsed(pattern: str) -> Block:
    return lowered(pattern)


def _filled(node: Any, holes: dict[str, Any]) -> Any:
    if isinstance(node, ast.Name) and node.id in holes:
        return tree(holes[node.id])
    if isinstance(node, ast.AST):
        return type(node)(**{name: _filled(part, holes) for name, part in ast.iter_fields(node)})
    if not isinstance(node, list):
        return node
    parts = []
    for part in node:
        match part:
            case ast.Expr(ast.Name(name)) if name in holes:
                parts += holes[name]
            case _:
                parts.append(_filled(part, holes))
    return parts


def block(pattern: str, **holes: Any) -> Block:
    """A name in the pattern is replaced by its hole. Alone on a line, it takes a block."""
    statements: Block = _filled(_parsed(pattern), holes)
    return statements


def term(pattern: str, **holes: Any) -> ast.expr:
    (statement,) = _parsed(pattern)
    assert isinstance(statement, ast.Expr)
    filled: ast.expr = _filled(statement.value, holes)
    return filled


def call(function: str, *args: Any) -> ast.expr:
    return ast.Call(ast.Name(function, ast.Load()), [tree(arg) for arg in args], [])


def run(function: str, *args: Any) -> Block:
    return [ast.Expr(call(function, *args))]


def function(name: str, parameters: str, body: Block) -> ast.stmt:
    (made,) = block(f"def _({parameters}):\n BODY", BODY=body)
    assert isinstance(made, ast.FunctionDef)
    made.name = name
    return made
