/** A character's Look tab: a picture, words, a figure or a prop, and who they are. */

import { Box, Image, PersonStanding, Type } from "lucide-react";
import { lazy, Suspense, useRef, useState } from "react";
import { castMember } from "../../stage/cast";
import { ModelForm } from "../forms";
import { AssetPicker } from "../pictures/asset-picker";
import type { PaneProps } from "../shell/pane";
import { Audition } from "../speech/audition";
import { type Data, sameName } from "../store/data";
import { useSpot } from "../store/spot";
import { useStudio } from "../store/state";
import { FaultText } from "../ui/marks";
import { numbersIn, rounded } from "./board/lens";
import { roughLook } from "./cast/blocking";
import { useProgramme } from "./cast/glimpse";
import { Slider, Switch } from "./inputs";
import { FigureForm } from "./look/figure-form";
import { FigurePreview } from "./look/figure-preview";
import { SpritePreview } from "./look/sprite-preview";
import { TakePicture } from "./look/take-picture";
import { WordsForm } from "./look/words-form";
import { useNaturalSize } from "./natural-size";
import "./staging.css";
import "./look/look.css";

type Kind = "picture" | "text" | "figure" | "prop";

const PropPreview = lazy(() => import("./look/prop-preview"));
const FRESH: Partial<Record<Kind, Data>> = { figure: {}, prop: { shape: "sphere" } };

/** What would hide each kind of look, or lie over it. A 3D look keeps a picture, for those without 3D. */
const RIVALS: Record<Kind, Kind[]> = {
  picture: ["figure", "prop", "text"],
  text: ["figure", "prop", "picture"],
  figure: ["prop", "text"],
  prop: ["figure", "text"],
};

export function LookPane({ name, spot }: PaneProps) {
  const programme = useProgramme();
  const [wanted, setWanted] = useState<Kind>("picture");
  const putAway = useRef<Partial<Record<Kind, Data>>>({});
  const has = (key: Kind) => spot.at(key).exists;
  const kind = (["figure", "prop", "picture", "text"] as const).find(has) ?? wanted;
  const deep = kind === "figure" || kind === "prop";
  const look = roughLook(name, programme);
  const natural = useNaturalSize(look.picture);
  const [picture, size] = [spot.at("picture"), spot.at("size")];
  const [width, height] = numbersIn(size.value) ?? natural ?? look.size;

  function resize(to: number) {
    // Widths are rounded, so a picture that is about its own shape is kept to exactly that.
    const own = natural ? natural[0] / natural[1] : 0;
    const aspect = Math.abs(own * height - width) < 1 ? own : width / height;
    size.slide([Math.max(1, rounded(to * aspect, 1)), to], `Resize ${name}`);
  }

  function choose(next: Kind) {
    if (next === kind) return;
    const label = "Change the look";
    for (const rival of RIVALS[next].filter(has)) {
      putAway.current[rival] = spot.at(rival).value;
      spot.at(rival).remove(label);
    }
    const back = putAway.current[next] ?? FRESH[next];
    if (back !== undefined && !has(next)) spot.at(next).set(back, label);
    setWanted(next);
  }

  return (
    <div className="staging">
      <div className="staging-look">
        <div className="staging-mirror stack">
          {kind === "figure" ? (
            <FigurePreview name={name} />
          ) : kind === "prop" ? (
            <Suspense>{look.prop && <PropPreview shape={look.prop.shape} />}</Suspense>
          ) : (
            <SpritePreview name={name} character={spot} natural={natural} />
          )}
          <Played name={name} />
        </div>
        <div className="stack">
          <Switch
            label="Kind of look"
            value={kind}
            onChange={choose}
            options={[
              ["picture", "Picture", Image],
              ["text", "Words", Type],
              ["figure", "3D figure", PersonStanding],
              ["prop", "3D prop", Box],
            ]}
          />
          {kind === "figure" && (
            <FigureForm figure={spot.at("figure")} dressed={castMember(programme, name)?.figure} />
          )}
          {kind === "prop" && <ModelForm model="PropLook" spot={spot.at("prop")} />}
          {kind !== "text" && (
            <div className="field" data-spot={picture.id}>
              <span>{deep ? "Picture, for players without 3D" : "Picture"}</span>
              <AssetPicker
                kind="picture"
                label="Picture"
                optional
                value={picture.text || undefined}
                onChange={(file) =>
                  file ? picture.set(file, "Change the picture") : picture.remove()
                }
              />
              <TakePicture {...{ name, picture }} figure={castMember(programme, name)?.figure} />
              <FaultText at={picture} />
              {look.picture && !picture.exists && (
                <p className="hint">Their diagram's states have pictures of their own.</p>
              )}
            </div>
          )}
          {(kind === "text" || has("text")) && <WordsForm character={spot} />}
          {!deep && (look.picture || look.text) && height > 0 && (
            <Slider
              label={look.picture ? "How tall" : "How tall the letters are"}
              {...{ min: 8, max: look.picture ? 540 : 120, value: rounded(height, 1) }}
              onChange={resize}
            />
          )}
          <hr />
          <ModelForm model="Character" spot={spot} only={["name", "about", "colour", "voice"]} />
          <Audition key={name} who={name} />
          <ModelForm model="Character" spot={spot} only={["size", "layer", "rotates"]} />
        </div>
      </div>
    </div>
  );
}

function Played({ name }: { name: string }) {
  const players = useSpot(useStudio(({ outline }) => outline.manifest)).at("players");
  const index = players.items().findIndex(({ text }) => sameName(text, name));
  return (
    <label className="staging-played">
      <input
        type="checkbox"
        checked={index >= 0}
        onChange={() =>
          index < 0
            ? players.insert(name, undefined, `Make ${name} a player`)
            : players.removeItem(index, `Stop ${name} being a player`)
        }
      />
      A player plays this character
    </label>
  );
}
