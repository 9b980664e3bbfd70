/** What is drawn inside a diagram's nodes, and on its arrows. */

import {
  Asterisk,
  Box,
  ChevronsRight,
  CircleHelp,
  EyeOff,
  PersonStanding,
  Play,
  Type,
} from "lucide-react";
import { useEffect, useState } from "react";
import { StepSummary, TriggerSummary } from "../forms";
import { Thumbnail, useAssetUrl } from "../pictures/thumbnail";
import type { Spot } from "../store/spot";
import { useStudio } from "../store/state";
import { Marks } from "../ui/marks";
import type { Arrow } from "./chart";

/** How long a state glows that was entered and left between two looks at the preview. */
const FLASH_MS = 350;
export const STEPS_SHOWN = 2;

function Steps({ steps }: { steps: Spot[] }) {
  const hidden = steps.length - STEPS_SHOWN;
  return steps.slice(0, STEPS_SHOWN).map((step, n) => (
    <span key={step.id} className="diagram-step">
      <span>
        <StepSummary spot={step} />
      </span>
      {hidden > 0 && n === STEPS_SHOWN - 1 && <b title={`and ${hidden} more`}>+{hidden}</b>}
    </span>
  ));
}

function Light({ who, name }: { who: string; name: string }) {
  const count = useStudio(({ lights }) => Number(lights?.insight.states[who]?.[name]) || 0);
  const [flashing, setFlashing] = useState(false);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const stop = useStudio.subscribe(({ lights }, before) => {
      if (lights === before.lights || !lights?.entered[who]?.includes?.(name)) return;
      setFlashing(true);
      clearTimeout(timer);
      timer = setTimeout(setFlashing, FLASH_MS, false);
    });
    return () => {
      stop();
      clearTimeout(timer);
    };
  }, [who, name]);
  if (!count) return flashing && <span className="board-lit" />;
  const words = `${count} in this state now`;
  return (
    <span className="board-lit diagram-count" role="img" title={words} aria-label={words}>
      {count}
    </span>
  );
}

function Portrait({ character, state }: { character: Spot; state: Spot }) {
  const either = (key: string) => state.at(key).text || character.at(key).text;
  const picture = either("picture");
  const url = useAssetUrl(picture);
  const flat = either("text") ? Type : EyeOff;
  const Icon = character.at("figure").exists
    ? PersonStanding
    : character.at("prop").exists
      ? Box
      : flat;
  return (
    <span className={picture ? "diagram-portrait pictured" : "diagram-portrait"}>
      {picture ? <Thumbnail name={picture} url={url} /> : <Icon aria-hidden />}
    </span>
  );
}

export function StateOval(props: { who: string; name: string; character: Spot; first: boolean }) {
  const { who, name, character, first } = props;
  const state = character.at("states").at(name);
  return (
    <div className="diagram-oval" data-state={name}>
      {first && (
        <span className="diagram-start">
          <Play size={10} fill="currentColor" aria-hidden /> Start
        </span>
      )}
      <Portrait character={character} state={state} />
      <strong title={name}>{name}</strong>
      <Steps steps={[...state.at("enter").items(), ...state.at("do").items()]} />
      <span className="diagram-marks">
        <Marks at={state} />
      </span>
      <Light who={who} name={name} />
    </div>
  );
}

export function AnyState() {
  return (
    <div className="diagram-oval">
      <Asterisk size={18} aria-hidden />
      <strong>In any state</strong>
    </div>
  );
}

export function MissingState({ name }: { name: string }) {
  return (
    <div className="diagram-oval">
      <CircleHelp size={18} aria-hidden />
      <strong>{name}</strong>
      <span className="diagram-step">No such state</span>
    </div>
  );
}

export function Cause({ arrow: { spot, order } }: { arrow: Arrow }) {
  return (
    <span className="diagram-cause">
      {order && order.count > 1 && (
        <b className="diagram-order" title="The order in which arrows are tried">
          {order.index + 1}
        </b>
      )}
      {order ? (
        <TriggerSummary spot={spot} />
      ) : (
        <>
          <ChevronsRight size={14} aria-hidden /> then
        </>
      )}
      <Marks at={spot} />
    </span>
  );
}

export function ArrowLabel({ arrow }: { arrow: Arrow }) {
  return (
    <>
      <Cause arrow={arrow} />
      <Steps steps={arrow.spot.at("do").items()} />
    </>
  );
}
