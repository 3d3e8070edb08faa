import type { ReactNode } from 'react';
import { Dialog } from './dialog.tsx';

interface Props {
  title: string;
  action: string;
  /** Given each field's text by its name. */
  onSubmit: (fields: Record<string, string | undefined>) => void;
  onClose: () => void;
  children: ReactNode;
}

export function FormDialog({ title, action, onSubmit, onClose, children }: Props) {
  return (
    <Dialog title={title} onClose={onClose}>
      <form
        className="dialog-form"
        onSubmit={(event) => {
          event.preventDefault();
          onSubmit(Object.fromEntries(new FormData(event.currentTarget)) as Record<string, string>);
          onClose();
        }}
      >
        {children}
        <button className="button primary">{action}</button>
      </form>
    </Dialog>
  );
}
