/** A set from above, as an architect would draw it. It needs no WebGL. */

import { memo } from "react";
import type { StageSet } from "../../../generated/protocol";
import { SHAPES } from "../../../stage/deep/shapes/catalogue";
import type { Point } from "../board/lens";
import { bodiesOf } from "./bodies";
import type { Sight } from "./orbit";

const ANGULAR = [
  "box",
  "arch",
  "steps",
  "wall",
  "temple",
  "gate",
  "curtain",
  "jetty",
  "house",
  "balcony",
  "throne",
];
/** Metres from the centre within which the acting is best kept. */
const ACTING = 4;

const Footprints = memo(({ set }: { set: StageSet }) => {
  const { water } = set;
  const area = ({ size }: { size: number[] }) => (size[0] ?? 0) * (size[1] ?? 0);
  return (
    <>
      {water && (
        <rect
          className="water"
          x={water.at[0] - water.size[0] / 2}
          y={water.at[1] - water.size[1] / 2}
          width={water.size[0]}
          height={water.size[1]}
        />
      )}
      {bodiesOf(set)
        .toSorted((a, b) => area(b) - area(a))
        .map(({ prop, index, at, size: [width, depth], turn, scale }, n) => (
          <rect
            // biome-ignore lint/suspicious/noArrayIndexKey: copies have no other identity
            key={`${index} ${n}`}
            className={prop.scatter ? "prop strewn" : "prop"}
            transform={`translate(${at[0]} ${at[1]}) rotate(${turn}) scale(${scale})`}
            {...{ x: -width / 2, y: -depth / 2, width, height: depth }}
            rx={!prop.shape || ANGULAR.includes(prop.shape) ? 0 : width}
            fill={prop.colour ?? (prop.shape ? SHAPES[prop.shape].colour : "#fff")}
          />
        ))}
    </>
  );
});

export function Plan({ set, sight, size }: { set?: StageSet; sight: Sight; size: Point }) {
  const { scale } = sight;
  const [x, y] = sight.toPixels([0, 0]) ?? [0, 0];
  const square = scale * (scale > 12 ? 1 : 10);
  const paper = { backgroundSize: `${square}px ${square}px`, backgroundPosition: `${x}px ${y}px` };
  return (
    <svg className="staging-plan" style={paper} aria-hidden>
      <g transform={`translate(${x} ${y}) scale(${scale} ${-scale})`}>
        {set && <Footprints set={set} />}
        <circle className="acting" r={ACTING} />
      </g>
      <text x={size[0] / 2} y={size[1] - 10}>
        The audience looks from this side. A square is {scale > 12 ? 1 : 10} m.
      </text>
    </svg>
  );
}
