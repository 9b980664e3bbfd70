"""Rewrites Python's built-ins as Flash's, so that less is left to compile."""

import ast

_RENAMED = {"append": "push", "find": "indexOf", "upper": "toUpperCase", "lower": "toLowerCase"}
_IN_MATH = ("abs", "min", "max")


def _name(name: str) -> ast.expr:
    return ast.Name(name, ast.Load())


def _member(of: ast.expr, name: str) -> ast.expr:
    return ast.Attribute(of, name, ast.Load())


def _call(of: ast.expr, method: str, *args: ast.expr) -> ast.expr:
    return ast.Call(_member(of, method), list(args), [])


class _Lowering(ast.NodeTransformer):
    def visit_Call(self, node: ast.Call) -> ast.expr:
        self.generic_visit(node)
        match node.func, node.args:
            case ast.Name("len"), [sized]:
                return _member(sized, "length")
            case ast.Name("list"), [listed]:
                return _call(listed, "slice")
            case ast.Name("ord"), [ast.Subscript(text, position)]:
                return _call(text, "charCodeAt", position)
            case ast.Name(name), args if name in _IN_MATH:
                return _call(_name("Math"), name, *args)
            case ast.Attribute(table, "get"), [key]:
                return ast.Subscript(table, key, ast.Load())
            case ast.Attribute(between, "join"), [listed]:
                return _call(listed, "join", between)
            case ast.Attribute(text, "replace"), [old, new]:
                return _call(_call(text, "split", old), "join", new)
            case ast.Attribute(listed, "insert"), [position, item]:
                return _call(listed, "splice", position, ast.Constant(0), item)
            case ast.Attribute(listed, "pop"), [position]:
                taken = _call(listed, "splice", position, ast.Constant(1))
                return ast.Subscript(taken, ast.Constant(0), ast.Load())
            case ast.Attribute(listed, "remove"), [item]:
                return ast.Call(_name("take_out"), [listed, item], [])
            case ast.Attribute(of, name), args if name in _RENAMED:
                return _call(of, _RENAMED[name], *args)
        return node

    def visit_Subscript(self, node: ast.Subscript) -> ast.expr:
        self.generic_visit(node)
        match node.slice:
            case ast.Slice(ast.expr() as start, ast.expr() as stop, None):
                return _call(node.value, "slice", start, stop)
        return node

    def visit_Compare(self, node: ast.Compare) -> ast.expr:
        self.generic_visit(node)
        if not isinstance(node.ops[0], (ast.In, ast.NotIn)):
            return node
        position = ast.Call(_name("position_of"), [node.comparators[0], node.left], [])
        test = ast.GtE() if isinstance(node.ops[0], ast.In) else ast.Lt()
        return ast.Compare(position, [test], [ast.Constant(0)])

    def visit_BinOp(self, node: ast.BinOp) -> ast.expr:
        self.generic_visit(node)
        if isinstance(node.op, ast.FloorDiv):
            return _call(_name("Math"), "floor", ast.BinOp(node.left, ast.Div(), node.right))
        return node

    def visit_UnaryOp(self, node: ast.UnaryOp) -> ast.expr:
        self.generic_visit(node)
        match node:
            case ast.UnaryOp(ast.USub(), ast.Constant(int() | float() as amount)):
                return ast.Constant(-amount)
            case ast.UnaryOp(ast.USub(), operand):
                return ast.BinOp(ast.Constant(0), ast.Sub(), operand)
            case ast.UnaryOp(ast.Invert(), operand):
                return ast.BinOp(operand, ast.BitXor(), ast.Constant(-1))
        return node

    def visit_List(self, node: ast.List) -> ast.expr:
        self.generic_visit(node)
        if not any(isinstance(item, ast.Starred) for item in node.elts):
            return node
        first, *rest = (
            item.value if isinstance(item, ast.Starred) else ast.List([item], ast.Load())
            for item in node.elts
        )
        return _call(first, "concat", *rest)

    def visit_JoinedStr(self, node: ast.JoinedStr) -> ast.expr:
        joined: ast.expr = ast.Constant("")
        for part in node.values:
            value = part.value if isinstance(part, ast.FormattedValue) else part
            joined = ast.BinOp(joined, ast.Add(), self.visit(value))
        return joined

    def visit_AugAssign(self, node: ast.AugAssign) -> ast.stmt:
        self.generic_visit(node)
        return ast.Assign([node.target], ast.BinOp(node.target, node.op, node.value), lineno=0)


def lowered(source: str) -> list[ast.stmt]:
    module: ast.Module = _Lowering().visit(ast.parse(source))
    return module.body
