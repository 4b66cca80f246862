import { memo, type ReactNode } from 'react';

/** Each gradient runs from top to bottom, as light falls across a turned or planed surface. */
const GRADIENTS: Record<string, readonly (readonly [offset: number, colour: string])[]> = {
  brass: [
    [0, '#b98a2c'],
    [0.25, '#fdf0bc'],
    [0.5, '#dcae45'],
    [0.85, '#8a5f17'],
    [1, '#a87c27'],
  ],
  wood: [
    [0, '#6e3120'],
    [0.22, '#b9704e'],
    [0.45, '#843c25'],
    [0.85, '#431a10'],
    [1, '#552316'],
  ],
  plank: [
    [0, '#743522'],
    [1, '#4c1f14'],
  ],
};

export const Materials = memo(function Materials(): ReactNode {
  return (
    <defs>
      {Object.entries(GRADIENTS).map(([id, stops]) => (
        <linearGradient key={id} id={id} x2={0} y2={1}>
          {stops.map(([offset, colour]) => (
            <stop key={offset} offset={offset} stopColor={colour} />
          ))}
        </linearGradient>
      ))}
      <radialGradient id="bead" cx={0.36} cy={0.3} r={0.75}>
        <stop stopColor="#fff6d2" />
        <stop offset={0.3} stopColor="#e2b64e" />
        <stop offset={0.8} stopColor="#946719" />
        <stop offset={1} stopColor="#6f4b10" />
      </radialGradient>
    </defs>
  );
});
