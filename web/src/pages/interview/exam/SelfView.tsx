import { useEffect, useRef, useState } from "react";

/** A mirror. The picture goes into this element and nowhere else. */
export function SelfView() {
  const video = useRef<HTMLVideoElement>(null);
  const [failed, setFailed] = useState(!navigator.mediaDevices);
  useEffect(() => {
    const opening = navigator.mediaDevices?.getUserMedia({ video: true }).then(
      (stream) => {
        if (video.current) video.current.srcObject = stream;
        return stream;
      },
      () => setFailed(true),
    );
    return () => {
      void opening?.then((stream) => {
        for (const track of stream?.getTracks() ?? []) track.stop();
      });
    };
  }, []);
  if (failed) {
    return <p className="text-sm text-muted">The camera is blocked or missing. It is optional.</p>;
  }
  return (
    <video
      ref={video}
      autoPlay
      muted
      playsInline
      aria-label="Your camera, seen only by you"
      className="aspect-4/3 w-40 -scale-x-100 rounded-xl border bg-sunken object-cover xl:fixed xl:right-4 xl:bottom-4"
    />
  );
}
