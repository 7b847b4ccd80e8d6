"""Whether four directions are enough to get around a screen, as they must be on a pad."""


def out_of_reach(driver):
    """The texts of the controls that the focus cannot be walked to."""
    from game.views.focus import neighbour

    driver.widgets()
    controls, reached = driver.screen.ui.controls(), [driver.focus]
    for control in reached:
        nearby = {neighbour(control, controls, *way) for way in ((1, 0), (-1, 0), (0, 1), (0, -1))}
        reached += nearby - {None, *reached}
    return [control.texts for control in controls if control not in reached]
