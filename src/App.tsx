// First, so that the shared styles come before each part's own.
import './ui/page/theme.css';
import './ui/parts/Button.module.css';
import './ui/parts/controls.module.css';
import type { ReactNode } from 'react';
import { Page } from './ui/page/Page';
import { Recovery } from './ui/page/Recovery';

export function App(): ReactNode {
  return (
    <Recovery>
      <Page />
    </Recovery>
  );
}
