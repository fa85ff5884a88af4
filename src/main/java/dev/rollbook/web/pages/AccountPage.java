package dev.rollbook.web.pages;

import dev.rollbook.access.Enrolment;
import dev.rollbook.access.Token;
import dev.rollbook.access.Tokens;
import dev.rollbook.journal.Player;
import dev.rollbook.views.TokenView;
import dev.rollbook.web.api.Paging;
import dev.rollbook.web.http.Caller;
import dev.rollbook.web.http.SignInCookies;
import jakarta.servlet.http.HttpServletRequest;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;

/** Where a visitor signs in, registers and looks after their account. Its buttons call the API. */
@Controller
class AccountPage {
    private final Enrolment enrolment;
    private final Tokens tokens;
    private final SignInCookies cookies;

    AccountPage(Enrolment enrolment, Tokens tokens, SignInCookies cookies) {
        this.enrolment = enrolment;
        this.tokens = tokens;
        this.cookies = cookies;
    }

    @GetMapping("/account")
    String account(Caller caller, Paging paging, HttpServletRequest request, Model model) {
        Player player = caller.player();
        if (player != null) {
            model.addAttribute(
                    "tokens",
                    paging.page(count -> tokens.newest(player.id(), paging.number(), count), Token::id)
                            .map(TokenView::of));
            model.addAttribute("onlyToken", tokens.isOnlyWayIn(caller.asPlayerToken()));
        }
        model.addAttribute("registration", enrolment.mode().id())
                .addAttribute("guestAside", cookies.guestAside(request).orElse(null));
        return "account";
    }
}
