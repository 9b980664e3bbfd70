"""Compiles a module's definitions to a block of actions, which a frame runs once."""

import ast

from footlights.export.swf.avm1.assembly import Op, Pool
from footlights.export.swf.avm1.expressions import Names
from footlights.export.swf.avm1.statements import Statements


def compiled(body: list[ast.stmt], names: Names) -> bytes:
    """Raises TooLarge if a function passes the format's limits."""
    module = _Module(names, Pool(), ["_global"])
    module.code.push("_global")
    module.code.do(Op.GET_VARIABLE)
    module.code.store(module.locals["_global"])
    module.run(body)
    code = bytes(module.code)
    return bytes(module.code.pool) + code + bytes([Op.END])


def take_constants(body: list[ast.stmt], names: Names) -> None:
    """A plain number or text at the top of a module is written in wherever it is used."""
    for node in list(body):
        match node:
            case ast.Assign([ast.Name(name)], ast.Constant(int() | float() | str() as constant)):
                _define(name, names)
                names.constants[name] = constant
                body.remove(node)


def _define(name: str, names: Names) -> ast.Name:
    assert name not in names.defined, f"{name} is defined twice"
    names.defined.add(name)
    return ast.Name(name, ast.Load())


class _Module(Statements):
    def statement(self, node: ast.stmt) -> None:
        match node:
            case ast.ImportFrom() | ast.AnnAssign(_, ast.Name("TypeAlias")):
                pass
            case ast.AnnAssign(_, _, None):
                pass
            case ast.FunctionDef(name):
                self._install(_define(name, self.names), node)
            case ast.ClassDef():
                self._class(node)
            case _:
                super().statement(node)

    def assign(self, target: ast.expr, value: ast.expr) -> None:
        self.member(_define(target.id, self.names) if isinstance(target, ast.Name) else target)
        self.value(value)
        self.code.do(Op.SET_MEMBER)

    def keeps_order(self, args: list[ast.expr]) -> bool:
        """Outside a function Flash has four registers, and only tables are built."""
        return False

    def _install(self, target: ast.expr, function: ast.FunctionDef) -> None:
        self.member(target)
        self.function([arg.arg for arg in function.args.args], function.body)
        self.code.do(Op.SET_MEMBER)

    def _class(self, node: ast.ClassDef) -> None:
        """A dataclass takes the fields that have no default. Defaults go on the prototype."""
        made, this = _define(node.name, self.names), ast.Name("self", ast.Load())
        fields = {
            part.target.id: part.value
            for part in node.body
            if isinstance(part, ast.AnnAssign) and isinstance(part.target, ast.Name)
        }
        given = [name for name, default in fields.items() if default is None]
        given = given if node.decorator_list else []
        keep: list[ast.stmt] = [
            ast.Assign([ast.Attribute(this, name)], ast.Name(name), lineno=0) for name in given
        ]
        self.member(made)
        self.function(["self", *given], keep)
        self.code.do(Op.SET_MEMBER)
        for base in node.bases:
            if isinstance(base, ast.Name) and base.id != "Exception":
                self.value(made)
                self.value(base)
                self.code.do(Op.EXTENDS)
        prototype = ast.Attribute(made, "prototype")
        for name, default in fields.items():
            if default is not None:
                self.assign(ast.Attribute(prototype, name), default)
        for part in node.body:
            if isinstance(part, ast.FunctionDef):
                self._install(ast.Attribute(prototype, part.name), part)
