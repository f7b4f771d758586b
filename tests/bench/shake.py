"""The tests' random player for many more steps, watching memory."""

import argparse

from tests.bench.stopwatch import players
from tests.browser.shake import Shaker

SAMPLES = 10
# The worker keeps the interpreter to itself, so its memory is noted as it is made.
NOTE_MEMORY = """() => {
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (module, imports) => {
    const instance = await instantiate(module, imports);
    self.memory ??= imports?.env?.memory ?? instance.exports?.memory;
    return instance;
  };
}"""


def main(arguments):
    parser = argparse.ArgumentParser(prog="build.py bench shake", description=__doc__)
    parser.add_argument("--steps", type=int, default=2_000)
    parser.add_argument("--seed", type=int, default=2)
    options = parser.parse_args(arguments)
    with players() as new_player:
        lasting = new_player(is_mobile=False)
        lasting.page.on("worker", lambda worker: worker.evaluate(NOTE_MEMORY))
        shaker = Shaker([lasting, new_player(beside=lasting)], options.seed)
        print("Memory is that of the first tab, which is never reloaded.")
        print(f"{'Steps':>8}{'Rounds':>8}{'Page, MB':>10}{'Nodes':>8}{'Listeners':>11}{'Python, MB':>12}")
        for sample in range(1, SAMPLES + 1):
            for _ in range(options.steps // SAMPLES):
                shaker.step(reloads=shaker.player is not lasting)
            heap, nodes, listeners, python = memory(lasting.page)
            steps, rounds = options.steps // SAMPLES * sample, len(shaker.ended)
            print(f"{steps:8,}{rounds:8}{heap:10.1f}{nodes:8.0f}{listeners:11.0f}{python:12.0f}", flush=True)
        shaker.check_statistics()


def memory(page):
    devtools = page.context.new_cdp_session(page)
    devtools.send("HeapProfiler.collectGarbage")
    devtools.send("Performance.enable")
    metrics = {each["name"]: each["value"] for each in devtools.send("Performance.getMetrics")["metrics"]}
    devtools.detach()
    python = page.workers[0].evaluate("() => memory.buffer.byteLength")
    return metrics["JSHeapUsedSize"] / 1e6, metrics["Nodes"], metrics["JSEventListeners"], python / 1e6
