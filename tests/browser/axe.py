"""axe, with every rule that it runs by default and those of WCAG 2.2."""

from pathlib import Path

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
# axe does not notice that a sheet as wide as the screen is modal, and would count the buttons behind it.
RUN = """async () => {
    const behind = document.querySelectorAll("body:has(> :modal) > :not(:modal, [inert])");
    for (const element of behind) element.inert = true;
    const found = await axe.run({rules: {"target-size": {enabled: true}}, resultTypes: ["violations"]});
    for (const element of behind) element.inert = false;
    return found.violations
        .flatMap(({id, nodes}) => nodes.map(at => `${id} at ${at.target}: ${at.failureSummary}`))
        .concat(document.documentElement.scrollWidth > innerWidth ? ["too wide"] : []);
}"""


def faults(player):
    """What axe finds on the screen, and whether that is wider than the window."""
    if not player.page.evaluate("'axe' in window"):
        player.page.evaluate(f"() => {{ {AXE.read_text()} }}")
    return player.page.evaluate(RUN)


def faults_by_screen(player, screens):
    """`screens` leads the player from screen to screen, and yields each one's name."""
    return {screen: found for screen in screens if (found := faults(player))}
