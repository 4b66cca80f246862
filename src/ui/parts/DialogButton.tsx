import { useState, type ComponentProps, type MouseEvent, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { pauseScreen } from '../../store/navigation';
import { dispatch } from '../../store/store';
import { Button } from './Button';
import { Dialog } from './Dialog';

export interface DialogButtonProps extends Omit<ComponentProps<typeof Button>, 'children'> {
  readonly name: string;
  readonly heading?: string;
  readonly wide?: boolean;
  /** What the dialog holds, which is made afresh each time. */
  readonly children: ReactNode;
}

export function DialogButton(props: DialogButtonProps): ReactNode {
  const { name, heading = name, wide, onClick, children, ...button } = props;
  const [open, setOpen] = useState(false);
  function show(event: MouseEvent<HTMLButtonElement>): void {
    dispatch(pauseScreen);
    flushSync(() => setOpen(true));
    onClick?.(event);
  }
  return (
    <>
      <Button {...button} onClick={show}>
        {name}
      </Button>
      {open && (
        <Dialog title={heading} wide={wide} onClose={() => setOpen(false)}>
          {children}
        </Dialog>
      )}
    </>
  );
}
