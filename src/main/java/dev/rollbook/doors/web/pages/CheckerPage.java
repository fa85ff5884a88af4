package dev.rollbook.doors.web.pages;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rollbook.play.types.GameTypes;
import dev.rollbook.proof.receipts.CheckerFile;
import java.util.function.Supplier;
import org.springframework.http.ContentDisposition;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.util.function.SingletonSupplier;
import org.springframework.web.bind.annotation.GetMapping;

/** The checker, to use here or to keep. Both are the same bytes, under its own content security policy. */
@Controller
class CheckerPage {
    private final Supplier<CheckerFile> file;

    CheckerPage(GameTypes types) {
        this.file = SingletonSupplier.of(() -> CheckerFile.of(types));
    }

    @GetMapping("/check")
    ResponseEntity<byte[]> show() {
        return answer(ContentDisposition.inline());
    }

    @GetMapping("/check/download")
    ResponseEntity<byte[]> download() {
        return answer(ContentDisposition.attachment());
    }

    private ResponseEntity<byte[]> answer(ContentDisposition.Builder disposition) {
        CheckerFile checker = file.get();
        return ResponseEntity.ok()
                .contentType(new MediaType(MediaType.TEXT_HTML, UTF_8))
                .header("Content-Security-Policy", checker.policy() + "; frame-ancestors 'none'")
                .header(
                        HttpHeaders.CONTENT_DISPOSITION,
                        disposition.filename("rollbook-check.html").build().toString())
                .body(checker.html().getBytes(UTF_8));
    }
}
