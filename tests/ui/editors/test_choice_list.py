from wildshift.ui.editors.fight.choice_list import Choice, ChoiceList, fitted_name


def test_a_long_choice_leaves_room_for_its_roll_but_not_for_a_long_remark(qapp):
    metrics, name = ChoiceList().fontMetrics(), "Work on: Keep the athletics records from the gang"
    width = metrics.horizontalAdvance(name) + 5
    shown = fitted_name(Choice(name, print, "TN 12"), metrics, width)
    assert shown.startswith("Work on: Keep")
    assert metrics.horizontalAdvance(f"{shown} TN 12") < width
    assert fitted_name(Choice(name, print, "a remark " * 9), metrics, width) == name
