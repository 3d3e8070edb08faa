import { Compass, Gauge, History, Images, Rss, Shapes, Tags, type LucideIcon } from 'lucide-react';
import type { ComponentType } from 'react';
import type { Screen } from '../../shared/places.ts';
import { HistoryScreen } from '../screens/history/history-screen.tsx';
import { EvaluateScreen } from '../screens/evaluate/evaluate-screen.tsx';
import { ExploreScreen } from '../screens/explore/explore-screen.tsx';
import { KeywordsScreen } from '../screens/keywords/keywords-screen.tsx';
import { PhotosScreen } from '../screens/photos/photos-screen.tsx';
import { SourcesScreen } from '../screens/sources/sources-screen.tsx';
import { TopicsScreen } from '../screens/topics/topics-screen.tsx';
import type { ScreenProps } from './place.ts';

/** In the order of the sidebar. */
export const SCREENS: Record<Screen, { label: string; icon: LucideIcon; View: ComponentType<ScreenProps> }> =
  {
    photos: { label: 'Photos', icon: Images, View: PhotosScreen },
    topics: { label: 'Topics', icon: Shapes, View: TopicsScreen },
    explore: { label: 'Explore', icon: Compass, View: ExploreScreen },
    sources: { label: 'Sources', icon: Rss, View: SourcesScreen },
    keywords: { label: 'Keywords', icon: Tags, View: KeywordsScreen },
    evaluate: { label: 'Evaluate', icon: Gauge, View: EvaluateScreen },
    history: { label: 'History', icon: History, View: HistoryScreen },
  };
