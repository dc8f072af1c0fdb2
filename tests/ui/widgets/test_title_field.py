from wildshift.ui.widgets.title_field import TitleField


def test_a_long_name_shrinks_to_fit_and_a_very_long_one_is_in_the_tooltip(gm):
    gm.menu("New", "Encounter")
    field = gm.window.findChild(TitleField)
    field.setFixedWidth(300)
    field.setText("The ship that is to take the children")
    assert field.font().pixelSize() < 18
    assert field.fontMetrics().horizontalAdvance(field.text()) < 300
    assert not field.toolTip()
    field.setText("Far too long " * 9)
    assert "Far too long" in field.toolTip()
    field.setText("The ship")
    assert (field.font().pixelSize(), field.toolTip()) == (18, "")
