from beanball.workshop.editor.trial import TrialTool

FAN = "from engine import Component\nclass Fan(Component):\n    pass\n"
SYSTEM = """\
from components.fan import Fan
from systems import HookSystem
class FanSystem(HookSystem[Fan]):
    def force(self, t, position, velocity):
        return 0, 0, %s
"""


def test_the_editor_follows_a_mods_python_and_outlives_a_broken_save(open_editor):
    author = open_editor(
        {
            "parks/lot.yaml": "extends: parks/base.yaml\nentities: {Blower: {Fan: {}}}\n",
            "../components/fan.py": FAN,
            "../systems/fan.py": SYSTEM % "0",
        }
    )

    def home_runs():
        author.wait(0.3)
        return author.tool(TrialTool).trial.reports["good"].home_runs

    assert home_runs() > 0
    author.save("../systems/fan.py", SYSTEM % "9")
    assert home_runs() == 0
    for broken, error in (("(", "SyntaxError"), ("1 / 0", "ZeroDivisionError")):
        author.save("../systems/fan.py", SYSTEM % broken)
        assert f"fan.py:5: {error}" in author.error and home_runs() == 0
    author.save("../systems/fan.py", SYSTEM % "0")
    assert home_runs() > 0 and not author.error
