"""Word's equations as one line of text, since a threshold or a half tablet may be written as one."""

from typing import Any

MATH = "{http://schemas.openxmlformats.org/officeDocument/2006/math}"


def as_line(element: Any) -> str:
    """Write a fraction as 1/2 or (a+b)/c, a power as 10^9 and a root as √x."""

    def part(name: str) -> str:
        text = "".join(map(as_line, element.iterfind(MATH + name)))
        return text if not text or text.replace(".", "").isalnum() or _is_bracketed(element, name) else f"({text})"

    match element.tag.removeprefix(MATH) if isinstance(element.tag, str) else "":
        case "t":
            return element.text or ""
        case "f":
            return f" {part('num')}/{part('den')} "  # the spaces keep 1½ from becoming 11/2
        case "sSup" | "sSubSup":
            return f"{part('e')}{part('sub')}^{part('sup')}"
        case "rad":
            return f"{part('e')}^(1/{part('deg')})" if part("deg") else f"√{part('e')}"
        case "d":
            return f"({', '.join(map(as_line, element.iterfind(f'{MATH}e')))})"
    return "".join(map(as_line, element))


def _is_bracketed(element: Any, name: str) -> bool:
    return [child.tag for child in element.iterfind(f"{MATH}{name}/*")] == [f"{MATH}d"]
