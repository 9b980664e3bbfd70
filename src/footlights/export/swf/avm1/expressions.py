"""Compiles expressions. Locals live in registers, and every other name is a member of `_global`."""

import ast
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from footlights.export.swf.avm1.assembly import Code, Label, Op, Operand, Pool, Register, TooLarge

_MOST_REGISTERS = 255
_OPERATORS: dict[type[ast.AST], tuple[Op, ...]] = {
    ast.Add: (Op.ADD,),
    ast.Sub: (Op.SUBTRACT,),
    ast.Mult: (Op.MULTIPLY,),
    ast.Div: (Op.DIVIDE,),
    ast.BitAnd: (Op.BIT_AND,),
    ast.BitOr: (Op.BIT_OR,),
    ast.BitXor: (Op.BIT_XOR,),
    ast.LShift: (Op.SHIFT_LEFT,),
    ast.Eq: (Op.EQUAL,),
    ast.NotEq: (Op.EQUAL, Op.NOT),
    ast.Is: (Op.LOOSELY_EQUAL,),  # so that `undefined is None`
    ast.IsNot: (Op.LOOSELY_EQUAL, Op.NOT),
    ast.Lt: (Op.LESS,),
    ast.GtE: (Op.LESS, Op.NOT),
    ast.Gt: (Op.GREATER,),
    ast.LtE: (Op.GREATER, Op.NOT),
}
_BUILT_IN = {
    "str": (Op.TO_TEXT,),
    "float": (Op.TO_NUMBER,),
    "int": (Op.TO_NUMBER,),
    "bool": (Op.NOT, Op.NOT),
}
_TYPES = {"float": "number", "str": "string", "list": "object"}


@dataclass
class Names:
    """What the blocks of one program share."""

    constants: dict[str, Operand] = field(default_factory=dict)
    defined: set[str] = field(default_factory=set)
    used: set[str] = field(default_factory=set)


def unsupported(node: ast.AST) -> NotImplementedError:
    return NotImplementedError(f"no AVM1 for {ast.dump(node)[:200]}")


class Expressions:
    def __init__(self, names: Names, pool: Pool, given: list[str]) -> None:
        """`given` are the names in registers 1 and up as the code begins."""
        self.names, self.code = names, Code(pool)
        self.locals = {name: Register(n) for n, name in enumerate(given, 1)}
        self.registers = len(given) + 1
        self.idle: list[Register] = []

    def spare(self) -> Register:
        if self.idle:
            return self.idle.pop()
        if self.registers == _MOST_REGISTERS:
            raise TooLarge
        self.registers += 1
        return Register(self.registers - 1)

    def local(self, name: str) -> Register:
        if name not in self.locals:
            self.locals[name] = self.spare()
        return self.locals[name]

    def value(self, node: ast.expr) -> None:
        code = self.code
        match node:
            case ast.Constant(None | bool() | int() | float() | str() as constant):
                code.push(constant)
            case ast.Name(name) if name in self.locals:
                code.push(self.locals[name])
            case ast.Name(name) if name in self.names.constants:
                code.push(self.names.constants[name])
            case ast.Name("_root"):
                code.push("_root")
                code.do(Op.GET_VARIABLE)
            case ast.Name() | ast.Attribute() | ast.Subscript():
                self.member(node)
                code.do(Op.GET_MEMBER)
            case ast.BinOp(left, ast.Mod(), ast.Name() | ast.Constant() as right):
                self.value(left)  # Flash's remainder has the sign of the left side
                for op in (Op.REMAINDER, Op.ADD, Op.REMAINDER):
                    self.value(right)
                    code.do(op)
            case ast.BinOp(left, op, right) | ast.Compare(left, [op], [right]):
                self.value(left)
                self.value(right)
                code.do(*_OPERATORS[type(op)])
            case ast.UnaryOp(ast.Not(), operand):
                self.value(operand)
                code.do(Op.NOT)
            case ast.BoolOp(op, values):
                self._first_deciding(isinstance(op, ast.Or), values)
            case ast.IfExp(test, body, orelse):
                self.either(test, partial(self.value, body), partial(self.value, orelse))
            case ast.List(items) | ast.Tuple(items):
                self.arguments(items)
                code.do(Op.ARRAY)
            case ast.Dict(keys, values):
                for key, entry in zip(keys, values, strict=True):
                    assert key is not None
                    self.value(key)
                    self.value(entry)
                code.push(len(keys))
                code.do(Op.OBJECT)
            case ast.Call(callee, args, []):
                self._call(callee, args)
            case _:
                raise unsupported(node)

    def member(self, node: ast.expr) -> None:
        """Pushes an object, and the name of one of its members."""
        match node:
            case ast.Name(name):
                self.names.used.add(name)
                self.code.push(self.locals["_global"], name)
            case ast.Attribute(of, name):
                self.value(of)
                self.code.push(name)
            case ast.Subscript(of, key):
                self.value(of)
                self.value(key)
            case _:
                raise unsupported(node)

    def _call(self, callee: ast.expr, args: list[ast.expr]) -> None:
        match callee, args:
            case ast.Name(name), [only] if name in _BUILT_IN:
                self.value(only)
                self.code.do(*_BUILT_IN[name])
            case ast.Name("isinstance"), [only, ast.Name(kind)]:
                self.value(only)
                self.code.do(Op.TYPE_OF)
                self.code.push(_TYPES[kind])
                self.code.do(Op.EQUAL)
            case ast.Name(name), _ if name in self.locals:
                self.arguments(args)
                self.code.push(self.locals[name], "")  # a method with no name is the object itself
                self.code.do(Op.CALL_METHOD)
            case _:
                self.arguments(args)
                self.member(callee)
                is_class = isinstance(callee, ast.Name) and callee.id[0].isupper()
                self.code.do(Op.NEW_METHOD if is_class else Op.CALL_METHOD)

    def arguments(self, args: list[ast.expr]) -> None:
        """Flash takes them last first. Where order could matter, they wait in registers."""
        varying = [arg for arg in args if not isinstance(arg, (ast.Name, ast.Constant))]
        waiting: dict[int, Register] = {}
        if len(varying) > 1 and self.keeps_order(varying):
            for arg in varying[:-1]:
                self.value(arg)
                waiting[id(arg)] = self.spare()
                self.code.store(waiting[id(arg)])
        for arg in reversed(args):
            if id(arg) in waiting:
                self.code.push(waiting[id(arg)])
            else:
                self.value(arg)
        self.idle += waiting.values()
        self.code.push(len(args))

    def keeps_order(self, args: list[ast.expr]) -> bool:
        return any(isinstance(node, ast.Call) for arg in args for node in ast.walk(arg))

    def _first_deciding(self, decides: bool, values: list[ast.expr]) -> None:
        end = Label()
        for value in values[:-1]:
            self.value(value)
            self.code.do(Op.DUPLICATE, *([] if decides else [Op.NOT]))
            self.code.jump(end, Op.JUMP_IF)
            self.code.do(Op.POP)
        self.value(values[-1])
        self.code.mark(end)

    def branch(self, test: ast.expr, when: bool, to: Label) -> None:
        """Jumps if the test's truth is `when`."""
        match test:
            case ast.UnaryOp(ast.Not(), operand):
                self.branch(operand, not when, to)
            case ast.BoolOp(op, values):
                decides, past = isinstance(op, ast.Or), Label()
                for value in values[:-1]:
                    self.branch(value, decides, to if decides == when else past)
                self.branch(values[-1], when, to)
                self.code.mark(past)
            case _:
                self.value(test)
                self.code.do(*([] if when else [Op.NOT]))
                self.code.jump(to, Op.JUMP_IF)

    def either(
        self, test: ast.expr, then: Callable[[], None], otherwise: Callable[[], None] | None
    ) -> None:
        second, end = Label(), Label()
        self.branch(test, False, second)
        then()
        if otherwise:
            self.code.jump(end)
        self.code.mark(second)
        if otherwise:
            otherwise()
        self.code.mark(end)
