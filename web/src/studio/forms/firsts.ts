/** The values that new things start with. They are valid wherever the movie has enough to name. */

import { type Data, type Fields, fieldsOf, isFields, meant } from "../store/data";
import { spotAt } from "../store/spot";
import { shortName, useStudio } from "../store/state";
import { alsoFor, messages, namesFor, type Setting, variablesIn, type Where } from "./names";
import {
  actionOf,
  fieldOf,
  holesOf,
  itemOf,
  modelOf,
  phraseOf,
  type Shape,
  shapeOf,
} from "./schema";
import { fieldsAt } from "./short-forms";
import { firstCondition, typeOfValue } from "./subjects";

export interface Site extends Where {
  setting: Setting;
}

function firstName(shape: Shape, site: Site): Data {
  const names = namesFor(shape, site);
  const { scenes, characters } = useStudio.getState().outline;
  const cast = spotAt(site.file)
    .at("cast")
    .items()
    .flatMap((member) => meant(fieldsAt(member, modelOf("Placement")).at("who").text, names) ?? []);
  const another = names.find((name) => ![scenes[name], characters[name]].includes(site.file));
  const also = alsoFor(shape, site.setting).find((word) => word !== "none");
  return also ?? cast[0] ?? another ?? names[0] ?? shape["x-also"]?.[0] ?? null;
}

/** The first value for one key of a mapping. A variable gets one of its own type. */
export function firstEntry(mapping: Shape, key: string, site: Site): Data {
  const item = itemOf(mapping);
  const type = typeOfValue(variablesIn(site.file).get(key));
  if (item.kind === "term" && type !== "number") return type === "truth" ? true : '""';
  const hinted = mapping["x-first"];
  return hinted === undefined || isFields(hinted) ? firstValue(item, site) : hinted;
}

function firstMapping(shape: Shape, site: Site): Data {
  if (isFields(shape["x-first"])) return shape["x-first"];
  const names = namesFor(shape.propertyNames ?? {}, site);
  const keys = itemOf(shape).kind === "steps" ? names : names.slice(0, 1);
  return fieldsOf(keys.map((key) => [key, firstEntry(shape, key, site)]));
}

function firstFields(model: string | undefined, keys: string[], site: Site): Fields {
  return fieldsOf(keys.map((key) => [key, firstValue(fieldOf(modelOf(model), key), site)]));
}

function firstModel({ model }: Shape, site: Site): Data {
  const { required = [], "x-short": [short] = [] } = modelOf(model);
  const fields = firstFields(model, required, site);
  return short && required.length === 1 ? (fields[short] ?? null) : fields;
}

/** null if there is nothing yet that it could name. */
export function firstValue(shape: Shape, site: Site): Data {
  if (shape.kind === "mapping") return firstMapping(shape, site);
  if (shape.kind === "truth") return !shape.default;
  const given = shape["x-first"] ?? (shape.kind === "list" ? undefined : shape.default);
  if (given !== undefined && given !== null) return given;
  switch (shape.kind) {
    case "nothing":
      return shape.const ?? true;
    case "number": {
      const usual = shape.maximum === 1 ? 0.5 : 1;
      return Math.min(Math.max(usual, shape.minimum ?? usual), shape.maximum ?? Infinity);
    }
    case "range":
      return firstValue(shapeOf(shape.prefixItems?.[0]), site);
    case "tuple":
      return (shape.prefixItems ?? []).map((part) => firstValue(shapeOf(part), site));
    case "term":
    case "value":
      return 0;
    case "place":
      return [0, 0];
    case "condition":
      return firstCondition(site);
    case "colour":
      return Object.keys(shape["x-dyes"] ?? {})[0] ?? "white";
    case "key":
      return "space";
    case "enum":
      return shape.enum?.[0] ?? null;
    case "name":
      return firstName(shape, site);
    case "asset": {
      const [file] = namesFor(shape, site);
      return file ? shortName(useStudio.getState(), file) : (shape["x-also"]?.[0] ?? null);
    }
    case "shot":
      return firstValue(fieldOf(modelOf(shape.model), "size"), site);
    case "model":
      return firstModel(shape, site);
    case "steps":
      return [];
    case "list":
      return [firstValue(itemOf(shape), site)];
    default:
      return shape["x-message"] ? (messages()[0] ?? "go") : "";
  }
}

export function newStep(key: string, site: Site): Data {
  const action = actionOf(key);
  const model = modelOf(action?.model);
  const needsWho = model["x-needs-who"] && site.setting === "script";
  if (action?.bare && !needsWho) return key;
  const holes = holesOf(phraseOf(key, model));
  const conditional = holes.filter((hole) => hole === "if");
  const begun = holes.filter((hole) => isFields(fieldOf(model, hole)["x-first"]));
  const keys = [
    ...conditional,
    key,
    ...begun,
    ...(model.required ?? []),
    ...(needsWho ? ["who"] : []),
  ];
  const step = firstFields(action?.model, [...new Set(keys)], site);
  const { who, say = null } = step;
  return key === "say" && typeof who === "string" ? fieldsOf([[who, say]]) : step;
}

export function newTrigger(key: string, site: Site): Fields {
  const takes = fieldOf(modelOf("Trigger"), key)["x-takes"] ?? [];
  const needsWho = site.setting === "script" && takes.includes("who");
  return firstFields("Trigger", needsWho ? [key, "who"] : [key], site);
}
