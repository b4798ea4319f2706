import type { Move, Settings, View } from "../../generated/sketch";
import type { GameClient } from "../contract";
import { HowToPlay } from "./HowToPlay";
import { Setup } from "./Setup";
import { Table } from "./Table";

export default { Table, Setup, HowToPlay } satisfies GameClient<View, Move, Settings>;
