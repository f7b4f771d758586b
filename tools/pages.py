"""Fills the placeholders of the game's page and the help pages."""

import base64
import hashlib
import html
import os
import re

POLICY = {
    "default-src": "'none'",
    "base-uri": "'none'",
    "form-action": "'none'",
    "img-src": "'self'",
    "style-src": "'self'",
}


def game_page(template: str, parts: dict[str, str], sprite: str, guide: str) -> str:
    scripts = " ".join(f"'{integrity(parts[name].encode())}'" for name in ("early", "script"))
    policy = {
        "script-src": f"'self' {scripts}",
        "style-src": f"'self' '{integrity(parts['styles'].encode())}'",
        "worker-src": "'self'",
        "connect-src": "'self'",
        "manifest-src": "'self'",
    }
    manifest = '<link rel="manifest" href="manifest.webmanifest">'
    return _fill(
        re.sub(r"\n\s+", "\n", template),
        head=_head(policy, "") + manifest + _link_preview(template),
        styles=f"<style>{parts['styles']}</style>",
        early=f"<script>{parts['early']}</script>",
        script=f"<script>{parts['script']}</script>",
        sprite=sprite,
        guide=guide,
    )


def help_page(template: str, parts: dict[str, str]) -> str:
    return _fill(template, head=_head({}, "../") + _stylesheet(parts["helpStyles"]), script="")


def embed_page(template: str, parts: dict[str, str]) -> str:
    head = _head({"script-src": "'self'", "frame-src": "'self'"}, "../")
    return _fill(
        template,
        head=head + _stylesheet(parts["helpStyles"]) + _stylesheet(parts["embedStyles"]),
        script=f'<script type="module" src="../{parts["embedScript"]}"></script>',
    )


def integrity(content: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()


def _fill(template: str, **values: str) -> str:
    for name in values:
        if template.count(f"<!--{name}-->") != 1:
            raise SystemExit(f"A page must hold <!--{name}--> exactly once.")
    return re.sub(r"<!--(.*?)-->", lambda comment: values.get(comment[1], ""), template, flags=re.DOTALL)


def _head(policy: dict[str, str], root: str) -> str:
    directives = "; ".join(f"{name} {allowed}" for name, allowed in (POLICY | policy).items())
    return (
        f'<meta http-equiv="Content-Security-Policy" content="{directives}">'
        f'<link rel="icon" href="{root}icon.svg" type="image/svg+xml">'
        f'<link rel="apple-touch-icon" href="{root}icon-180.png">'
    )


def _stylesheet(url: str) -> str:
    return f'<link rel="stylesheet" href="../{url}">'


def _link_preview(template: str) -> str:
    """Some crawlers want the picture's full address, which only whoever deploys the site knows."""
    address = os.environ.get("FREECELL_URL")
    tags = {
        "type": "website",
        "title": re.findall(r"<title>(.*?)</title>", template)[0],
        "description": re.findall(r'name="description"\s+content="(.*?)"', template)[0],
        "image": (html.escape(address.rstrip("/")) + "/" if address else "") + "preview.png",
    }
    graph = "".join(f'<meta property="og:{name}" content="{value}">' for name, value in tags.items())
    return graph + '<meta name="twitter:card" content="summary_large_image">'
