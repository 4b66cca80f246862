import { memo, type ReactNode } from 'react';

/** The colours of each gradient, evenly spaced. A turned part is alike on both of its sides. */
const GRADIENTS: Record<string, readonly string[]> = {
  'toy-steel': ['#2b3a48', '#71899f', '#a9bdce', '#71899f', '#2b3a48'],
  'toy-grip': ['#35130b', '#763220', '#914529', '#763220', '#35130b'],
  'toy-plank': ['#6b301e', '#8d492e', '#9c5638'],
};

export const Materials = memo(function Materials(): ReactNode {
  return (
    <defs>
      {Object.entries(GRADIENTS).map(([id, colours]) => (
        <linearGradient key={id} id={id} x2={0} y2={1}>
          {colours.map((colour, index) => (
            <stop key={index} offset={index / (colours.length - 1)} stopColor={colour} />
          ))}
        </linearGradient>
      ))}
    </defs>
  );
});
