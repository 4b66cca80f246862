import { ArrowLeft, Pause, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { uniformity } from '../../core/position';
import { openScreen } from '../../store/navigation';
import { selectPlaying, selectRun } from '../../store/selectors';
import { dispatch } from '../../store/store';
import { selectTab, setDirection, setRings } from '../../store/watch/watch';
import { useIsLaptop, useIsUpright, useSelect, useWords } from '../hooks';
import { ActionButton } from '../keys/ActionButton';
import { does } from '../keys/actions';
import { Stage } from '../page/Stage';
import { Button } from '../parts/Button';
import { DirectionChoice, RingsField } from '../parts/Field';
import { ViewButtons } from '../table/ViewButtons';
import { actions } from './actions';
import { WhyPanel } from './panels';
import { Panel, TabList } from './Tabs';
import { Speed, Track, WatchCounter } from './Track';
import { WatchCaption } from './WatchCaption';

export { actions };
export { toyOf } from './watchToy';

function PlayButton(): ReactNode {
  const { controls } = useWords();
  const playing = useSelect(selectPlaying);
  return (
    <Button variant="main" icon={playing ? Pause : Play} onClick={actions.togglePlay.act}>
      {playing ? controls.pause : controls.play}
    </Button>
  );
}

export default function WatchScreen(): ReactNode {
  const { game } = useWords();
  const { rings, goal, isReplay } = useSelect((state) => selectRun(state).route);
  const tab = useSelect(selectTab);
  const why = WhyPanel.useCode(tab === 'why');
  const isLaptop = useIsLaptop();
  const isUpright = useIsUpright();
  const toGame = (
    <Button icon={ArrowLeft} label={game.backToGame} onClick={does(openScreen, 'game')}>
      {game.yourGame}
    </Button>
  );
  return (
    <Stage
      startCorner={!why && (isReplay ? toGame : <ViewButtons hasCloseUp />)}
      endCorner={tab ? isUpright && <WatchCounter /> : <TabList tab={null} />}
      caption={why ? <why.WhyCaption /> : <WatchCaption />}
      track={<Track />}
      setup={
        <>
          <RingsField value={rings} onSlide={(count) => dispatch(setRings, count)} />
          <DirectionChoice
            value={uniformity(rings, goal)}
            onChoose={(way) => dispatch(setDirection, way)}
          />
        </>
      }
      twoSteps
      before={
        <>
          <ActionButton action={actions.reset} />
          <ActionButton action={actions.stepBack} />
        </>
      }
      main={<PlayButton />}
      after={
        <>
          <ActionButton action={actions.stepForward} />
          <ActionButton action={actions.goToEnd} />
        </>
      }
      tools={isLaptop && <Speed />}
      panel={tab && <Panel tab={tab}>{why && !isLaptop && <why.StepChoice />}</Panel>}
    />
  );
}
