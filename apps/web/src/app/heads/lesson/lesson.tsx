"use client";

import { attempt } from "@fairdraw/core/base";
import {
  CountHeadsLesson,
  LESSON_FIELDS,
  type LessonPlan,
  parseLesson,
  suggestSettings,
} from "@fairdraw/core/count-heads";
import { type ReactElement, useEffect, useState } from "react";
import { readStored, writeStored } from "@/browser/storage.ts";
import { useGameLink } from "@/browser/use-link.ts";
import { Notice } from "@/ui/notice.tsx";
import { LessonSetup } from "./setup.tsx";
import { Stage } from "./stage.tsx";
import { STORED_LESSON, TYPED_SETUP } from "./stored-lesson.ts";

/** The set-up, and then the lesson. A reload finds it where it was. */
export function Lesson(): ReactElement {
  const [lesson, setLesson] = useState<CountHeadsLesson | null>(null);
  const [isSettingUp, setIsSettingUp] = useState(false);

  useEffect(() => {
    const fields = readStored(STORED_LESSON);
    const kept = fields && attempt(() => new CountHeadsLesson(...parseLesson(fields)));
    if (kept?.ok) setLesson(kept.value);
    else setIsSettingUp(true);
  }, []);

  // A link is followed after that, and so comes in place of the kept lesson.
  const link = useGameLink(LESSON_FIELDS, (fields) => start(new CountHeadsLesson(...parseLesson(fields))));

  useEffect(() => {
    if (!lesson) return;
    const keep = (): void => void writeStored(STORED_LESSON, lesson.snapshot().fields);
    keep();
    return lesson.subscribe(keep);
  }, [lesson]);

  function start(next: CountHeadsLesson): void {
    link.forget();
    setLesson(next);
    setIsSettingUp(false);
  }

  function setUp({ teams, settings }: LessonPlan): void {
    writeStored(TYPED_SETUP, { teams, settings: suggestSettings(settings), seed: "" });
    setIsSettingUp(true);
  }

  return (
    <>
      {link.problem && <Notice tone="error">{link.problem}</Notice>}
      {isSettingUp ? (
        <LessonSetup
          onStart={(plan) => start(new CountHeadsLesson(plan))}
          onBack={lesson ? () => start(lesson) : undefined}
        />
      ) : (
        lesson && <Stage lesson={lesson} onSetUp={() => setUp(lesson.snapshot())} />
      )}
    </>
  );
}
