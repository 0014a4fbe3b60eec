"""What a site puts round every article: menus, banners, sidebars and notices."""

import re

from selectolax.lexbor import LexborNode

_ALWAYS = (
    "nav, footer, dialog, [role=navigation], [role=banner], [role=contentinfo], [role=search], "
    "[role=dialog], [role=alertdialog], [role=complementary], [aria-modal=true]"
)
_KINDS = (
    "ads?|advert(?:isement)?s?|banner|breadcrumbs?|catlinks|comments|cookies?(?=.)|cookiebot|"
    "footer|gdpr|masthead|menu|modal|nav|navbar|navbox|navigation|newsletter|onetrust|pagination|"
    "popup|promo|related(?=.)|share|sharing|sidebar|skip|social(?=.)|subscribe|toc|toolbar"
)
_FILLERS = (
    "area|articles|bar|block|bottom|box|buttons?|cc|consent|container|content|dialog|form|global|"
    "icons|info|js|law|left|links?|list|main|media|message|nav|notice|overlay|page|posts|primary|"
    "right|sdk|section|signup|site|slot|stories|to|top|widget|window|wrap|wrapper"
)
_NOTICE_LENGTH = 500
# The whole name must be of such words, or a section called "menu-costs" would be lost.
_NAME = re.compile(rf"(?:{_FILLERS}){{0,2}}(?:{_KINDS})(?:{_FILLERS}|{_KINDS}){{0,3}}")


def content(body: LexborNode) -> list[LexborNode]:
    """The parts of a page that hold its article. The furniture is taken out of them."""
    body.strip_tags(["script", "style"])
    suspects = body.css("div, aside, header, section, ul, form, table, p, a")
    for node in [*body.css(_ALWAYS), *filter(_seems_furniture, suspects)]:
        # A wrapper may be named for the sidebar that it holds beside the article.
        if node.css_first("main, [role=main]") is None:
            node.decompose(recursive=False)
    whole = _length(body)
    for selector, least_share in (("main, [role=main]", 0.1), ("article", 0.5)):
        parts = _outermost(body.css(selector))
        if sum(map(_length, parts)) > least_share * whole:
            return parts
    return [body]


def _seems_furniture(node: LexborNode) -> bool:
    attributes = node.attributes
    classes = (attributes.get("class") or "").split()
    if node.tag in ("aside", "header"):
        is_note = any("note" in (value or "") for value in attributes.values())
        has_links = node.tag == "aside" or node.css_first("a, nav") is not None
        if has_links and not is_note and not _is_inside(node, ("main", "article", "section")):
            return True
    if (
        node.tag == "form"
        and _length(node) < _NOTICE_LENGTH
        and node.css_first("input") is not None
    ):
        return True
    # A section's id is made from its heading, which may be any words at all.
    is_section = node.tag == "section" or "section" in classes
    names = [*classes, attributes.get("id") or ""]
    keys = [re.sub(r"[\W\d_]", "", name).lower() for name in names]
    if is_section and node.css_first("h1, h2, h3, h4") is not None:
        del keys[-1]
    if not any(map(_NAME.fullmatch, keys)):
        asks = any("cookie" in key or "consent" in key for key in keys)
        return asks and node.css_first("button") is not None and _length(node) < _NOTICE_LENGTH
    return node.css_first("h1") is None or _length(node) < _NOTICE_LENGTH


def _is_inside(node: LexborNode, tags: tuple[str, ...]) -> bool:
    parent = node.parent
    while parent is not None and parent.tag not in tags:
        parent = parent.parent
    return parent is not None


def _outermost(nodes: list[LexborNode]) -> list[LexborNode]:
    found: dict[int, LexborNode] = {}
    for node in nodes:
        above: LexborNode | None = node
        while above is not None and above.mem_id not in found:
            above = above.parent
        if above is None:
            found[node.mem_id] = node
    return list(found.values())


def _length(node: LexborNode) -> int:
    """The characters of its text, spaces aside."""
    return len("".join(node.text().split()))
