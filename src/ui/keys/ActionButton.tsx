import type { ComponentProps, ReactNode } from 'react';
import { useSelect, useWords } from '../hooks';
import { Button } from '../parts/Button';
import { ACTIONS, type Action } from './actions';

interface ActionButtonProps extends ComponentProps<typeof Button> {
  readonly action: keyof typeof ACTIONS;
}

/** It has the name and the effect of its key. */
export function ActionButton({ action, ...button }: ActionButtonProps): ReactNode {
  const words = useWords();
  const { label, brief, act, idle }: Action = ACTIONS[action];
  const own = { label: brief && label(words), idle: useSelect((state) => idle?.(state)) };
  return (
    <Button
      variant={button.main ? 'primary' : 'stacked'}
      onClick={() => act(action)}
      {...own}
      {...button}
    >
      {(brief ?? label)(words)}
    </Button>
  );
}
