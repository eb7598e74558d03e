"""Evaluate the scores' expressions, in which None is unknown: `unknown or true` is true, and `unknown + 1` unknown."""

import ast
import operator
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

Names = Callable[[str], Any]

_OPERATORS: dict[type, Callable[..., Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: lambda a, b: a / b if b else None,
    ast.Pow: lambda a, b: a**b if a > 0 else None,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
    ast.Not: operator.not_,
    ast.USub: operator.neg,
}


def _at_least(number: int, *truths: bool | None) -> bool | None:
    if truths.count(True) >= number:
        return True
    return None if len(truths) - truths.count(False) >= number else False


FUNCTIONS: dict[str, Callable[..., Any]] = {
    "first": lambda *values: next((value for value in values if value is not None), None),
    "known": lambda *values: None not in values,
    "count": lambda *truths: truths.count(True),
    "min": lambda *values: None if None in values else min(values),
    "at_least": _at_least,
}


@cache
def _parsed(expression: str) -> ast.expr:
    return ast.parse(expression, mode="eval").body


@cache
def names_in(expression: str) -> tuple[str, ...]:
    """Return the names that are not functions, as they are written from left to right."""
    nodes = list(ast.walk(_parsed(expression)))
    called = {node.func for node in nodes if isinstance(node, ast.Call)}
    names = sorted((node for node in nodes if isinstance(node, ast.Name)), key=lambda node: node.col_offset)
    return tuple(dict.fromkeys(node.id for node in names if node not in called))


def evaluate(expression: str, names: Names) -> Any:
    return _value(_parsed(expression), names)


def _value(node: ast.expr, names: Names) -> Any:
    def values(nodes: Sequence[ast.expr]) -> list[Any]:
        return [_value(each, names) for each in nodes]

    match node:
        case ast.Constant(value):
            return value
        case ast.Name(name):
            return names(name)
        case ast.Call(ast.Name(name), arguments):
            return (FUNCTIONS.get(name) or names(name))(*values(arguments))
        case ast.BoolOp(op, operands):
            return _at_least(len(operands) if isinstance(op, ast.And) else 1, *values(operands))
        case ast.IfExp(test, then, otherwise):
            holds = _value(test, names)
            return None if holds is None else _value(then if holds else otherwise, names)
        case ast.UnaryOp(sign, operand):
            return _apply(sign, values([operand]))
        case ast.BinOp(left, arithmetic, right):
            return _apply(arithmetic, values([left, right]))
        case ast.Compare(left, [comparison], [right]):
            return _apply(comparison, values([left, right]))
    raise ValueError(f"A score's expression cannot hold {ast.unparse(node)}.")


def _apply(op: ast.AST, operands: list[Any]) -> Any:
    return None if None in operands else _OPERATORS[type(op)](*operands)
