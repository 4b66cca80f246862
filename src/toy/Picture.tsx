import type { ComponentType, ReactNode } from 'react';
import { ringsMoved, type Move } from '../core/move';
import { ALL_OFF, isOn, ringNumbers, ringsOn, type Position } from '../core/position';
import { ringsInTheWay, type Refusal } from '../core/rule';
import { isBystander, isExplaining, type Focus } from './focus';
import { Numeral, type Placement } from './marks/Numeral';
import { PartNames, type ToyPart } from './marks/PartNames';
import { Badge, Bracket, Spotlight, Tick, TugGhost, type Sign } from './marks/Signs';
import { obstacleOf } from './model/obstacle';
import { useScene, type SceneProps } from './picture/Drawn';
import { Metal } from './picture/Metal';
import type { Colouring } from './picture/Ring';

export interface PictureProps {
  readonly rings: number;
  readonly position: Position;
  readonly move: Move | null;
  readonly focus: Focus;
  /** The next move, to be picked out and given a badge. */
  readonly pointed?: Move | null;
  /** The rings that are to move, those that are counted, and those that are in the way. */
  readonly marked?: Position;
  readonly ticked?: Position;
  readonly inTheWay?: Position;
  /** A bracket stands under rings 1 to this one. */
  readonly bracket?: number;
  /** Rings whose numerals show the way that they can go. */
  readonly movable?: readonly number[];
  /** Nothing holds the bar, and it is lifted clear. */
  readonly barFree?: boolean;
  /** The rings are all bright, and go without their numerals. */
  readonly won?: boolean;
  readonly names?: Partial<Record<ToyPart, string>> | null;
}

interface OwnProps extends SceneProps {
  readonly refusal?: Refusal | null;
  /** Not the page's own toy. */
  readonly still?: boolean;
  /** An explanation's arrows and ghosts, whose code the first screen does without. */
  readonly Cues?: ComponentType<SceneProps>;
}

export function hasBracket({ bracket, focus }: PictureProps): boolean {
  return Boolean(bracket) && !isExplaining(focus);
}

/** The toy and all that is drawn over it. An explanation shows only its own marks. */
export function Picture(props: PictureProps & OwnProps): ReactNode {
  const { scene, rings, position, move, focus, names, won, movable = [] } = props;
  const { marked = ALL_OFF, ticked = ALL_OFF, inTheWay = ALL_OFF } = props;
  const explaining = isExplaining(focus);
  const fromBehind = useScene(scene, (now) => now.fromBehind === true);
  const onBar = useScene(scene, (now) => now.onBar);
  const pointed = explaining || move ? null : props.pointed;
  const refusal = focus.is === 'obstacle' ? focus.refusal : props.refusal;
  const picked = [
    ...ringsOn(marked),
    ...(pointed ? ringsMoved(pointed) : []),
    ...(focus.is === 'obstacle' ? [focus.refusal.ring] : []),
  ];

  function colouringOf(ring: number): Colouring {
    if (won) return 'on';
    // A ring keeps its colour for the whole of an explanation, in a pair too.
    if (focus.is === 'explain')
      return isBystander(focus, ring) ? 'faded' : ring === focus.move.ring ? 'marked' : 'on';
    if (isBystander(focus, ring)) return 'faded';
    if (move && ringsMoved(move).includes(ring)) return 'marked';
    // A ring that is picked out still shows whether it is on.
    if (isOn(onBar, ring)) return picked.includes(ring) ? 'marked' : 'on';
    return picked.includes(ring) ? 'markedOff' : 'off';
  }
  function placementOf(ring: number): Placement {
    if (focus.is !== 'explain') return 'below';
    return ring === focus.move.ring ? 'byEye' : 'byFreeSide';
  }
  function signOf(ring: number): Sign | null {
    if (isOn(inTheWay, ring) || (refusal && ringsInTheWay(refusal).includes(ring)))
      return 'blocking';
    return pointed && ringsMoved(pointed).includes(ring) ? pointed.direction : null;
  }
  const shown = ringNumbers(rings).filter((ring) => !won && colouringOf(ring) !== 'faded');

  return (
    <>
      <Metal
        key={`${rings} ${explaining} ${fromBehind}`}
        {...{ scene, rings, colouringOf, explaining, fromBehind }}
        barFree={props.barFree}
        still={props.still}
      />
      {focus.is === 'explain' ? (
        props.Cues && <props.Cues scene={scene} />
      ) : (
        <TugGhost scene={scene} />
      )}
      {hasBracket(props) && <Bracket scene={scene} />}
      {focus.is === 'obstacle' && <Spotlight scene={scene} obstacle={obstacleOf(focus.refusal)} />}
      {shown.map((ring) => (
        <Numeral
          key={ring}
          {...{ scene, ring }}
          colouring={colouringOf(ring)}
          placement={placementOf(ring)}
          canGo={movable.includes(ring) ? (isOn(position, ring) ? 'off' : 'on') : undefined}
        />
      ))}
      {names && !move && !props.barFree && <PartNames scene={scene} names={names} />}
      {ringsOn(ticked).map((ring) => (
        <Tick key={ring} scene={scene} ring={ring} />
      ))}
      {shown.map((ring) => {
        const sign = signOf(ring);
        return sign && <Badge key={ring} scene={scene} ring={ring} sign={sign} />;
      })}
    </>
  );
}
