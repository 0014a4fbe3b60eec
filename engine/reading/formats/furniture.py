"""What a site puts round every article: menus, banners, sidebars and notices."""

import re
from itertools import accumulate, takewhile

from selectolax.lexbor import LexborNode

MAIN = "main, [role=main]"

_ALWAYS = (
    "nav, footer, dialog, [role=navigation], [role=banner], [role=contentinfo], [role=search], "
    "[role=dialog], [role=alertdialog], [role=complementary], [aria-modal=true]"
)
_AROUND = "aside, header:has(a), form:has(input)"
_OF_THE_ARTICLE = ":is(main, article, section) :is(aside, header), [class*=note], [role*=note]"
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
_ARTICLE_LENGTH = 200
_MOST_READINGS = 50
# The whole name must be of such words, or a section called "menu-costs" would be lost.
_NAME = re.compile(rf"(?:{_FILLERS}){{0,2}}(?:{_KINDS})(?:{_FILLERS}|{_KINDS}){{0,3}}")


def find(body: LexborNode) -> list[LexborNode]:
    """The elements that seem to be furniture. One that holds the article never is."""
    body.strip_tags(["script", "style"])
    own = {node.mem_id for node in body.css(_OF_THE_ARTICLE)}
    framing = (node for node in body.css(_AROUND) if node.mem_id not in own)
    named = filter(_is_named, body.css("div, aside, header, section, ul, form, table, p, a"))
    found, whole = [*body.css(_ALWAYS), *framing, *named], _prose(body)
    # Each is searched whole, so thousands that lie inside each other would take the square.
    costs = accumulate(len(node.html or "") for node in found)
    budget = _MOST_READINGS * len(body.html or "")
    judged = zip(found, takewhile(budget.__ge__, costs), strict=False)
    return [node for node, _ in judged if not _holds_article(node, whole)]


def _holds_article(node: LexborNode, whole: int) -> bool:
    """A wrapper may be named for the sidebar that it holds beside the article."""
    if node.css_first(MAIN) is not None:
        return True
    own, names = _prose(node), f"{node.id} {node.attributes.get('class')}"
    is_long = own > _ARTICLE_LENGTH or node.css_first("article, h1") is not None
    # Only its comments can outgrow an article.
    return own > (0.5 if is_long and "comment" not in names else 0.9) * whole


def _is_named(node: LexborNode) -> bool:
    """A section's id is made from its heading, which may be any words at all."""
    names = (node.attributes.get("class") or "").split()
    if not ((node.tag == "section" or "section" in names) and node.css_first("h1, h2, h3, h4")):
        names.append(node.id or "")
    keys = [re.sub(r"[\W\d_]", "", name).lower() for name in names]
    asks = any("cookie" in key or "consent" in key for key in keys)
    return any(map(_NAME.fullmatch, keys)) or (asks and node.css_first("button") is not None)


def _prose(node: LexborNode) -> int:
    """The length of its text outside links."""
    return _length(node) - sum(map(_length, node.css("a[href]")))


def _length(node: LexborNode) -> int:
    """The characters of its text, spaces aside."""
    return len("".join(node.text().split()))
