/** Small pictures of characters, which need no WebGL. */

import { Box, Type, UserRound } from "lucide-react";
import { useEffect, useRef } from "react";
import type { Figure } from "../../generated/protocol";
import { castMember } from "../../stage/cast";
import { expression } from "../../stage/flat/face";
import { paintPortrait } from "../../stage/flat/portrait";
import { useSpot } from "../store/spot";
import { assetUrl, useStudio } from "../store/state";
import { roughLook } from "./cast/blocking";
import { useProgramme } from "./cast/glimpse";

export function Portrait(props: { figure: Figure; feeling?: string; width?: number }) {
  const { figure, feeling = "neutral", width = 96 } = props;
  const ref = useRef<HTMLCanvasElement>(null);
  const face = expression(feeling, useProgramme());
  useEffect(() => {
    const pen = ref.current?.getContext("2d");
    pen?.reset();
    if (pen) paintPortrait(pen, width, figure, face);
  }, [figure, face, width]);
  return <canvas ref={ref} width={width} height={width * 1.25} />;
}

export function Likeness({ who }: { who: string }) {
  const programme = useProgramme();
  useSpot(useStudio(({ outline }) => outline.characters[who] ?? ""));
  const { figure, prop, picture, text } = roughLook(who, programme);
  if (figure && !(figure.model && picture)) return <Portrait figure={figure} />;
  if (picture) return <img src={assetUrl(picture)} alt="" draggable={false} />;
  const Icon = prop ? Box : text ? Type : UserRound;
  return <Icon size={22} color={castMember(programme, who)?.colour ?? undefined} aria-hidden />;
}
