import numpy as np
import pytest

from footlights.dance import Partner
from footlights.dance.plain import PlainPartner
from footlights.motion.standard import INDEX


def hands(kind, style, move="star"):
    """The left hand's place about the hips in each frame of twelve seconds, for both dancers."""
    partner, places = kind(mirrors=1), []
    for frame in range(360):
        now = frame / 30
        partner.hear(now, 0.25, 120, {style: 1})
        partner.press(now, move)
        poses = partner.pose(now), partner.dancer_pose(now)
        if frame > 10:
            joints = [pose.world().positions[0] for pose in poses]
            places.append([at[INDEX["leftHand"]] - at[INDEX["hips"]] for at in joints])
    return np.array(places)


@pytest.mark.parametrize("style", ["passionate", "dark"])
@pytest.mark.full
def test_a_plain_partner_dances_much_as_a_full_one_and_never_jumps(style):
    plain, full = hands(PlainPartner, style), hands(Partner, style)
    assert np.linalg.norm(plain - full, axis=-1)[-120:].mean() < 0.05
    fastest = [np.linalg.norm(np.diff(it, axis=0), axis=-1).max() for it in (plain, full)]
    assert fastest[0] < 1.5 * fastest[1]
    assert np.linalg.norm(plain - hands(PlainPartner, "calm"), axis=-1)[-120:].mean() > 0.05
