import type { ComponentProps, ReactNode } from 'react';
import { useSelect, useWords } from '../hooks';
import { Button } from '../parts/Button';
import { ACTIONS, type Action } from './actions';

interface ActionButtonProps extends ComponentProps<typeof Button> {
  readonly action: keyof typeof ACTIONS;
}

/** A button for one of the actions, with the same name and effect as its key. */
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
