package dev.rollbook.doors.web.pages;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.zxing.BarcodeFormat;
import com.google.zxing.EncodeHintType;
import com.google.zxing.WriterException;
import com.google.zxing.common.BitMatrix;
import com.google.zxing.qrcode.QRCodeWriter;
import com.google.zxing.qrcode.decoder.ErrorCorrectionLevel;
import java.net.URI;
import java.util.Map;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;

/** An address as a QR code in SVG, which stays sharp on a projector. */
public final class QrCode {
    private static final String SVG = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 %1$s %1$s'"
            + " shape-rendering='crispEdges'><path fill='#fff' d='M0 0h%1$sv%1$sH0z'/><path d='%2$s'/></svg>";

    private QrCode() {}

    public static ResponseEntity<byte[]> image(URI address) throws WriterException {
        return ResponseEntity.ok()
                .contentType(MediaType.valueOf("image/svg+xml"))
                .body(of(address).getBytes(UTF_8));
    }

    static String of(URI address) throws WriterException {
        BitMatrix modules = new QRCodeWriter()
                .encode(
                        address.toASCIIString(),
                        BarcodeFormat.QR_CODE,
                        0,
                        0,
                        Map.of(EncodeHintType.ERROR_CORRECTION, ErrorCorrectionLevel.M));
        StringBuilder dark = new StringBuilder();
        for (int y = 0; y < modules.getHeight(); y++) {
            for (int x = 0; x < modules.getWidth(); x++) {
                if (modules.get(x, y)) {
                    dark.append('M').append(x).append(' ').append(y).append("h1v1h-1z");
                }
            }
        }
        return SVG.formatted(modules.getWidth(), dark);
    }
}
