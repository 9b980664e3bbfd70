"""axe-core's script, and what to evaluate in a page that has it."""

from pathlib import Path

AXE = Path(__file__).parents[1] / "web/node_modules/axe-core/axe.min.js"
# Text that is still fading in has too little contrast.
FAULTS = """async (part) => {
  const fading = document.getAnimations().filter((one) => one.animationName === "stage-appear");
  await Promise.allSettled(fading.map((one) => one.finished));
  return (await axe.run(part ?? document)).violations.flatMap(({id, nodes}) =>
    nodes.map(({html, failureSummary}) => `${id}: ${html} ${failureSummary}`));
}"""
