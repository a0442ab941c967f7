"""Custom properties, read from the document: pytmx drops their types and refuses some names."""

from types import MappingProxyType
from xml.etree.ElementTree import Element

from wartable.core.errors import BadInput
from wartable.tiled.model import Properties, Value
from wartable.tiled.sources import resolve
from wartable.tiled.values import at, parse_colour, parse_flag, parse_number, parse_whole, quoted


def read_properties(node: Element, defaults: Properties | None = None) -> Properties:
    """The properties of an element. Of two with one name, the later wins."""
    found = dict(defaults or {})
    for group in node.findall("properties"):
        for child in group.findall("property"):
            name = child.get("name", "")
            with at(f"property {quoted(name)}"):
                found[name] = _value(child)
    return MappingProxyType(found)


def _value(node: Element) -> Value:
    text = node.get("value", node.text or "")
    match node.get("type", "string"):
        case "string":
            return text
        case "int":
            return parse_whole(text, "the value")
        case "float":
            return parse_number(text, "the value")
        case "bool":
            return parse_flag(text, "the value")
        case "color":
            return parse_colour(text, "the value") if text else None
        case "file":
            return resolve(node.attrib["folder"], text) if text else None
        case "object":
            return parse_whole(text or "0", "the value", low=0) or None
        case "class":
            return read_properties(node)
        case "list":
            return tuple(_value(item) for item in node.findall("item"))
        case unknown:
            raise BadInput(f"type {quoted(unknown)} is not a kind of property")
