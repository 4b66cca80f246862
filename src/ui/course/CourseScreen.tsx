import { useLayoutEffect, type ReactNode } from 'react';
import { answer, enterCourse, hintTask, turnPage, undoStep } from '../../store/courseWork';
import { dispatch } from '../../store/store';
import { useSelect } from '../hooks';
import { DIGITS, addActions, does } from '../keys/actions';
import { TaskScreen } from './TaskScreen';

// prettier-ignore
addActions([
  { on: ['learn'], keys: DIGITS, label: (w) => w.keys.ring, act: (key) => dispatch(answer, Number(key)), isRingPress: true },
  { on: ['learn'], keys: ['PageDown'], label: (w) => w.keys.next, act: does(turnPage, 1) },
  { on: ['learn'], keys: ['PageUp'], label: (w) => w.keys.previous, act: does(turnPage, -1) },
  { on: ['learn'], keys: ['ArrowLeft', 'Undo'], label: (w) => w.game.undo, act: does(undoStep) },
  { on: ['learn'], keys: ['H'], label: (w) => w.controls.hint, act: does(hintTask) },
]);

export default function CourseScreen(): ReactNode {
  const place = useSelect(({ course }) => course.place);
  useLayoutEffect(() => {
    if (!place) dispatch(enterCourse, Math.random());
  }, [place]);
  return place && <TaskScreen place={place} />;
}
