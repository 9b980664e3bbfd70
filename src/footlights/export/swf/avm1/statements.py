"""Compiles the body of a function."""

import ast
import struct
from collections.abc import Callable
from functools import partial

from footlights.export.swf.avm1.assembly import Code, Label, Op, length_of, record
from footlights.export.swf.avm1.expressions import Expressions, unsupported

_PRELOAD_THIS, _NO_THIS, _NO_ARGUMENTS, _NO_SUPER, _PRELOAD_GLOBAL = 1, 2, 8, 32, 256
_CATCH_IN_REGISTER = 5


class Statements(Expressions):
    def run(self, body: list[ast.stmt]) -> None:
        for statement in body:
            self.statement(statement)

    def statement(self, node: ast.stmt) -> None:
        code = self.code
        match node:
            case ast.Pass() | ast.Expr(ast.Constant()):
                pass
            case ast.Expr(ast.Call(ast.Name("print"), [shown])):
                self.value(shown)
                code.do(Op.TRACE)
            case ast.Expr(value):
                self.value(value)
                code.do(Op.POP)
            case ast.Assign([target], value) | ast.AnnAssign(target, _, ast.expr() as value):
                self.assign(target, value)
            case ast.Delete([ast.Subscript() as entry]):
                self.member(entry)
                code.do(Op.DELETE, Op.POP)
            case ast.Return(result):
                self.value(result or ast.Constant(None))
                code.do(Op.RETURN)
            case ast.Raise(ast.expr() as fault):
                self.value(fault)
                code.do(Op.THROW)
            case ast.If(test, body, orelse):
                otherwise = partial(self.run, orelse) if orelse else None
                self.either(test, partial(self.run, body), otherwise)
            case ast.While(test, body, []):
                self._repeat(partial(self.branch, test, False), partial(self.run, body))
            case ast.For(ast.Name(name), over, body, []):
                self._each(name, over, partial(self.run, body))
            case ast.Try(body, [ast.ExceptHandler(ast.Name() as kind, None, handler)], [], []):
                self._try(body, kind, handler)
            case _:
                raise unsupported(node)

    def assign(self, target: ast.expr, value: ast.expr) -> None:
        if isinstance(target, ast.Name):
            self.value(value)
            self.code.store(self.local(target.id))
        else:
            self.member(target)
            self.value(value)
            self.code.do(Op.SET_MEMBER)

    def value(self, node: ast.expr) -> None:
        if not isinstance(node, ast.ListComp):
            super().value(node)
            return
        (loop,) = node.generators
        if not isinstance(loop.target, ast.Name):
            raise unsupported(node)
        found = ast.Name(f"list {id(node)}", ast.Load())
        keep: ast.stmt = ast.Expr(ast.Call(ast.Attribute(found, "push"), [node.elt], []))
        for test in reversed(loop.ifs):
            keep = ast.If(test, [keep], [])
        outer = dict(self.locals)
        self.assign(found, ast.List([], ast.Load()))
        self.locals[loop.target.id] = self.spare()
        self._each(loop.target.id, loop.iter, partial(self.statement, keep))
        self.value(found)
        self.locals = outer

    def _repeat(self, leave: Callable[[Label], None], body: Callable[[], None]) -> None:
        top, end = Label(), Label()
        self.code.mark(top)
        leave(end)
        body()
        self.code.jump(top)
        self.code.mark(end)

    def _each(self, name: str, over: ast.expr, body: Callable[[], None]) -> None:
        """A list's length is read once, before the first round."""
        code, item = self.code, self.local(name)
        listed, position, length = self.spare(), self.spare(), self.spare()
        match over:
            case ast.Call(ast.Name("range"), [count]):
                counting = True
                self.value(count)
            case _:
                counting = False
                self.value(over)
                code.store(listed)
                code.push(listed, "length")
                code.do(Op.GET_MEMBER)
        code.store(length)
        code.push(0)
        code.store(position)

        def leave(end: Label) -> None:
            code.push(position, length)
            code.do(Op.EQUAL)
            code.jump(end, Op.JUMP_IF)
            code.push(*([position] if counting else [listed, position]))
            code.do(*([] if counting else [Op.GET_MEMBER]))
            code.store(item)
            code.push(position, 1)
            code.do(Op.ADD)
            code.store(position)

        self._repeat(leave, body)
        self.idle += [listed, position, length]

    def _try(self, body: list[ast.stmt], kind: ast.Name, handler: list[ast.stmt]) -> None:
        outer, fault, expected = self.code, self.spare(), Label()
        self.code = catching = Code(outer.pool)
        catching.push(fault)
        self.value(kind)
        catching.do(Op.INSTANCE_OF)
        catching.jump(expected, Op.JUMP_IF)
        catching.push(fault)
        catching.do(Op.THROW)
        catching.mark(expected)
        self.idle.append(fault)
        self.run(handler)
        self.code = trying = Code(outer.pool)
        self.run(body)
        caught = bytes(catching)
        tried = bytes(trying) + record(Op.JUMP, length_of(caught))
        sizes = length_of(tried) + length_of(caught) + length_of(b"")
        outer.write(record(Op.TRY, bytes([_CATCH_IN_REGISTER]) + sizes + bytes(fault)))
        outer.write(tried + caught)
        self.code = outer

    def function(self, parameters: list[str], body: list[ast.stmt]) -> None:
        """Pushes a function. It is a method if its first parameter is `self`."""
        this = ["self"] if parameters[:1] == ["self"] else []
        parameters = parameters[len(this) :]
        inner = Statements(self.names, self.code.pool, [*this, "_global", *parameters])
        inner.run(body)
        code = bytes(inner.code)
        flags = (_PRELOAD_THIS if this else _NO_THIS) | _NO_ARGUMENTS | _NO_SUPER | _PRELOAD_GLOBAL
        header = b"\0" + struct.pack("<HBH", len(parameters), inner.registers, flags)
        header += b"".join(bytes(inner.locals[name]) + b"\0" for name in parameters)
        self.code.write(record(Op.FUNCTION, header + length_of(code)) + code)
