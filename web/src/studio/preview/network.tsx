/** Pretends that the players are far apart, for a movie of several in which that shows. */

import { CONTOURS, type Contour } from "../../player/perception/contours";
import { CONTOUR_WORDS } from "../../player/perception/settings";
import { useStudio } from "../store/state";
import { usePreview } from "./state";
import { takeKeys } from "./transport";
import "./network.css";

export function Network() {
  const timed = useStudio(({ programme }) => programme?.timed && programme.roles.length > 1);
  const delay = usePreview((preview) => preview.delay);
  const contour = usePreview((preview) => preview.contour);
  const overlay = usePreview((preview) => preview.overlay);
  if (!timed) return null;
  return (
    <div className="preview-network">
      <label className="preview-delay">
        Delay
        <input
          type="range"
          min={0}
          max={400}
          step={10}
          value={delay}
          aria-valuetext={`${delay} milliseconds`}
          onChange={({ target }) => usePreview.setState({ delay: target.valueAsNumber })}
          onPointerUp={takeKeys}
        />
        <span aria-hidden>{delay} ms</span>
      </label>
      <select
        aria-label="Hide lag by"
        title="Hide lag by"
        value={contour}
        onChange={({ target }) => usePreview.setState({ contour: target.value as Contour })}
      >
        {CONTOURS.map((name) => (
          <option key={name} value={name}>
            {CONTOUR_WORDS[name]}
          </option>
        ))}
      </select>
      <label>
        <input
          type="checkbox"
          checked={overlay}
          onChange={({ target }) => usePreview.setState({ overlay: target.checked })}
        />
        Show the contour
      </label>
    </div>
  );
}
